#include "report/page.h"

#include "base/env.h"

#include <sys/ioctl.h>
#include <sys/param.h>
#include <unistd.h>

enum { MARGIN = 2, GAP = 2, USUAL_WIDTH = 80, WIDEST = 100, NARROWEST = 40 };

struct page page_open(struct arena *mem, FILE *out, struct strings env)
{
    struct page page = {mem, out, .width = USUAL_WIDTH};
    struct winsize size;
    if (!isatty(fileno(out)))
        return page;
    if (ioctl(fileno(out), TIOCGWINSZ, &size) == 0 && size.ws_col)
        page.width = MAX(MIN(size.ws_col, WIDEST), NARROWEST);
    page.colour = !env_get(env, "NO_COLOR") && !equal(env_get(env, "TERM") ?: "dumb", "dumb");
    return page;
}

static size_t columns(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

/* An argument may hold control bytes, which must not reach the terminal. */
static void put(const struct page *page, enum tone tone, const char *text)
{
    static const char *const codes[] = {
        [TONE_HEADING] = "1", [TONE_FAINT] = "2",   [TONE_GOOD] = "32",
        [TONE_INFO] = "36",   [TONE_CHANGE] = "33", [TONE_BAD] = "31"};
    bool is_coloured = page->colour && codes[tone];
    if (is_coloured)
        fprintf(page->out, "\033[%sm", codes[tone]);
    for (; *text; text++)
        fputc((unsigned char)*text < ' ' ? '?' : *text, page->out);
    if (is_coloured)
        fputs("\033[0m", page->out);
}

void page_heading(struct page *page, const char *title, size_t label_width)
{
    if (page->started)
        fputc('\n', page->out);
    page->started = true;
    page->label_width = MIN(label_width, page->width / 2 - MARGIN - GAP);
    put(page, TONE_HEADING, title);
    fputc('\n', page->out);
}

static void wrap(const struct page *page, enum tone tone, size_t column, const char *text)
{
    size_t indent = MARGIN + (page->label_width ? page->label_width + GAP : 0);
    struct strings words = text_split(page->mem, text, " \n");
    struct buffer line = {0};
    EACH (word, words) {
        if (line.length && indent + columns(line.text) + 1 + columns(*word) > page->width) {
            fprintf(page->out, "%*s", (int)(indent - column), "");
            put(page, tone, line.text);
            fputc('\n', page->out);
            line.length = column = 0;
        }
        buffer_put(page->mem, &line, line.length ? " " : "");
        buffer_put(page->mem, &line, *word);
    }
    if (line.length) {
        fprintf(page->out, "%*s", (int)(indent - column), "");
        put(page, tone, line.text);
    }
    fputc('\n', page->out);
}

void page_row(struct page *page, enum tone tone, const char *label, const char *text)
{
    size_t column = MARGIN + columns(label);
    fprintf(page->out, "%*s", MARGIN, "");
    put(page, tone, label);
    if (columns(label) > page->label_width && *text) {
        fputc('\n', page->out);
        column = 0;
    }
    wrap(page, TONE_PLAIN, column, text);
}

void page_detail(struct page *page, const char *text)
{
    wrap(page, TONE_FAINT, 0, text);
}

void page_command(struct page *page, struct strings words)
{
    size_t column = 0;
    EACH (word, words) {
        if (column && column + 1 + columns(*word) + strlen(" \\") > page->width)
            column = (size_t)fprintf(page->out, " \\\n%*s", MARGIN + 1, "") - strlen(" \\\n");
        else if (!column)
            column = (size_t)fprintf(page->out, "%*s", MARGIN - 1, "");
        fprintf(page->out, " %s", *word);
        column += 1 + columns(*word);
    }
    fputc('\n', page->out);
}
