/* yaml_tree.h: a YAML file as a tree, refusing what libyaml would let grow without bound. */
#ifndef SNVCC_YAML_TREE_H
#define SNVCC_YAML_TREE_H
#include "base/diag.h"

enum node_kind { NODE_TEXT, NODE_LIST, NODE_MAP };

struct node {
    enum node_kind kind;
    int line;
    const char *text;
    LIST(struct node *) items; /* of a map: key, value, key, value */
};

/* A list with the root of each document; or NULL, with `err` filled. `path` is for messages. */
const struct node *yaml_tree_parse(struct arena *mem, const char *path, struct buffer content,
                                   struct diag *err);

#endif
