/* carrier.h: how the values of nvcc's options reach the tools behind it.
 *
 * nvcc splits and unescapes a value, pastes it into one string and runs that with `sh -c`, and it
 * does so differently for each kind of option. Reading undoes both layers without expanding
 * anything; writing makes a value that comes through both unchanged. */
#ifndef SNVCC_CARRIER_H
#define SNVCC_CARRIER_H
#include "base/text.h"

enum carrier {
    CARRIER_HOST,  /* -Xcompiler */
    CARRIER_MACRO, /* -D, -U */
    CARRIER_FILE,  /* -o, inputs */
    CARRIER_DIR,   /* -I, -isystem, -include, -L */
    CARRIER_TOOL,  /* -Xlinker, -Xptxas, -l */
};

struct reading {
    struct strings items;   /* what the user meant the tool to get */
    LIST(bool) after_comma; /* CARRIER_HOST: whether a comma, not a blank, came before each */
    bool garbled;           /* plain nvcc would deliver something else, or fail */
};

struct reading carrier_read(struct arena *mem, enum carrier carrier, const char *value);
/* NULL if this carrier has no way to deliver the item. */
const char *carrier_write(struct arena *mem, enum carrier carrier, const char *item);

#endif
