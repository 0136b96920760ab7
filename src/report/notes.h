/* notes.h: the one-line notes of a build: printed at once, or under --exec gathered and summed up.
 */
#ifndef SNVCC_NOTES_H
#define SNVCC_NOTES_H
#include "base/map.h"
#include "plan/plan.h"
#include "report/page.h"

struct notes {
    struct arena *mem;
    bool quiet;          /* warnings are still shown */
    const char *journal; /* the file that --exec reads at its end, or NULL */
    struct map said;
};

void notes_say(struct notes *notes, struct note note);
/* Says the notes that the stand-in left among a compiler's messages, and prints the rest. */
void notes_relay(struct notes *notes, struct buffer messages);
/* Counts a call of nvcc in the journal. */
void notes_count_call(const struct notes *notes);
void notes_summarize(struct page *page, const char *journal);

#endif
