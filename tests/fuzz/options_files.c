/* The input is an options file, an @file and the value of a variable. */
#include "../unit/fixture.h"
#include "cmdline/words.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena mem = {0};
    struct diag err;
    const char *path = fixture_file(&mem, data, size);
    for (enum word_syntax syntax = SYNTAX_VARIABLE; syntax <= SYNTAX_RESPONSE; syntax++) {
        struct words words = {0};
        words_include(&mem, &words, path, syntax, (struct word){0}, &err);
        while (words_peek(&words)) {
            if (strlen(words_take(&words).text) > size)
                abort();
        }
    }
    arena_free(&mem);
    return 0;
}
