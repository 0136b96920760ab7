#include "report/notes.h"

#include "base/file.h"

#include <stdint.h>
#include <unistd.h>

#define NOTE_START "snvcc: note: "
#define WARNING_START "snvcc: warning: "
#define CALL_LINE "call"

/* The passes of one file may need different help; its first note stands for them all. */
static const char *topic(struct arena *mem, const char *line)
{
    const char *with = starts_with(line, NOTE_START "supplied ") && !strstr(line, " the link ")
                           ? strstr(line, " with ")
                           : NULL;
    return with ? text_copy(mem, line, (size_t)(with - line)) : line;
}

static void say_line(struct notes *notes, const char *line)
{
    if ((notes->quiet && starts_with(line, NOTE_START)) ||
        !map_add(notes->mem, &notes->said, topic(notes->mem, line)))
        return;
    line = text_format(notes->mem, "%s\n", text_replace(notes->mem, line, "\n", " "));
    if (!notes->journal || !file_append(notes->journal, line))
        fputs(line, stderr);
}

void notes_say(struct notes *notes, struct note note)
{
    const char *rule = note.rule ? text_format(notes->mem, " [%s]", note.rule) : "";
    say_line(notes, text_format(notes->mem, "%s%s%s", note.is_warning ? WARNING_START : NOTE_START,
                                note.text, rule));
}

void notes_relay(struct notes *notes, struct buffer messages)
{
    const char *at = buffer_text(messages), *end = at + messages.length;
    for (const char *note;
         (note = memmem(at, (size_t)(end - at), NOTE_START, strlen(NOTE_START)));) {
        write_all(STDERR_FILENO, at, (size_t)(note - at));
        at = strchrnul(note, '\n');
        say_line(notes, text_copy(notes->mem, note, (size_t)(at - note)));
        at += at < end;
    }
    write_all(STDERR_FILENO, at, (size_t)(end - at));
}

void notes_count_call(const struct notes *notes)
{
    if (notes->journal)
        file_append(notes->journal, CALL_LINE "\n");
}

struct tally {
    const char *first;
    size_t count;
};

/* One row for each rule: how often it applied, and its first note as the example. */
void notes_summarize(struct page *page, const char *journal)
{
    struct arena *mem = page->mem;
    struct buffer content = {0};
    file_read(mem, journal, SIZE_MAX / 2, &content);
    struct strings lines = text_split(mem, buffer_text(content), "\n");
    LIST(struct tally *) tallies = {0};
    struct map by_rule = {0};
    size_t calls = 0;
    EACH (line, lines) {
        if (equal(*line, CALL_LINE)) {
            calls++;
            continue;
        }
        bool is_warning = starts_with(*line, WARNING_START);
        const char *key = text_format(mem, "%d%s", is_warning,
                                      ends_with(*line, "]") ? strrchr(*line, '[') ?: *line : *line);
        struct tally **tally = (struct tally **)map_slot(mem, &by_rule, key);
        if (!*tally)
            (*PUSH(mem, &tallies, *tally = NEW(mem, struct tally)))->first = *line;
        (*tally)->count++;
    }
    if (!tallies.count)
        return;
    page_heading(
        page,
        text_format(mem, "snvcc: repairs in %zu call%s of nvcc", calls, calls == 1 ? "" : "s"), 6);
    EACH (tally, tallies) {
        const char *note = after((*tally)->first, NOTE_START);
        page_row(page, note ? TONE_INFO : TONE_CHANGE, text_format(mem, "%4zu x", (*tally)->count),
                 note ?: after((*tally)->first, "snvcc: ") ?: (*tally)->first);
    }
}
