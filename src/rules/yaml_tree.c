#include "rules/yaml_tree.h"

#include <yaml.h>

enum { DEEPEST = 16 };

struct builder {
    struct arena *mem;
    const char *path;
    struct diag *err;
    struct node *open[DEEPEST + 1];
    size_t depth;
};

static struct node *add_node(struct builder *builder, enum node_kind kind, int line)
{
    struct node *node = NEW(builder->mem, struct node);
    *node = (struct node){.kind = kind, .line = line, .text = ""};
    PUSH(builder->mem, &builder->open[builder->depth]->items, node);
    return node;
}

static bool take_event(struct builder *builder, const yaml_event_t *event)
{
    int line = (int)event->start_mark.line + 1;
    switch (event->type) {
    case YAML_ALIAS_EVENT:
        return FAIL(builder->err,
                    "%s:%d: aliases are not supported; write the value out, and quote a pattern "
                    "that starts with '*'",
                    builder->path, line);
    case YAML_SCALAR_EVENT:
        add_node(builder, NODE_TEXT, line)->text = text_copy(
            builder->mem, (const char *)event->data.scalar.value, event->data.scalar.length);
        return true;
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT: {
        if (builder->depth == DEEPEST)
            return FAIL(builder->err, "%s:%d: nested more than %d deep; a rule needs 4 levels",
                        builder->path, line, DEEPEST);
        struct node *node =
            add_node(builder, event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST, line);
        builder->open[++builder->depth] = node;
        return true;
    }
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        builder->depth--;
        return true;
    default:
        return true;
    }
}

static bool syntax_error(const struct builder *builder, const yaml_parser_t *parser,
                         struct buffer content)
{
    if (parser->error == YAML_READER_ERROR) {
        int line = 1;
        for (size_t i = 0; i < parser->problem_offset && i < content.length; i++)
            line += content.text[i] == '\n';
        return FAIL(builder->err, "%s:%d: %s; save the file as UTF-8", builder->path, line,
                    parser->problem);
    }
    return FAIL(builder->err,
                "%s:%zu: not valid YAML: %s; indent with spaces, not tabs, and quote each flag",
                builder->path, parser->problem_mark.line + 1,
                parser->problem ? parser->problem : "out of memory");
}

const struct node *yaml_tree_parse(struct arena *mem, const char *path, struct buffer content,
                                   struct diag *err)
{
    struct builder builder = {mem, path, err, .open = {NEW(mem, struct node)}};
    builder.open[0]->kind = NODE_LIST;
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)buffer_text(content),
                                 content.length);
    bool ok = true;
    for (bool done = false; ok && !done;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            ok = syntax_error(&builder, &parser, content);
            break;
        }
        done = event.type == YAML_STREAM_END_EVENT;
        ok = take_event(&builder, &event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return ok ? builder.open[0] : NULL;
}
