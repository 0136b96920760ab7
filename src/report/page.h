/* page.h: aligned, wrapped text, coloured on a terminal. */
#ifndef SNVCC_PAGE_H
#define SNVCC_PAGE_H
#include "base/text.h"

#include <stdio.h>

enum tone { TONE_PLAIN, TONE_HEADING, TONE_FAINT, TONE_GOOD, TONE_INFO, TONE_CHANGE, TONE_BAD };

struct page {
    struct arena *mem;
    FILE *out;
    size_t width;
    bool colour, started;
    size_t label_width; /* of the rows under the current heading */
};

struct page page_open(struct arena *mem, FILE *out, struct strings env);
void page_heading(struct page *page, const char *title, size_t label_width);
/* A label, and text that wraps in a column beside it. A long label gets a line of its own. */
void page_row(struct page *page, enum tone tone, const char *label, const char *text);
/* More text under the last row, in a faint tone. */
void page_detail(struct page *page, const char *text);
/* Words for a shell, broken with backslashes so that they can be pasted. */
void page_command(struct page *page, struct strings words);

#endif
