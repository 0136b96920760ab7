/* inspection.h: what --inspect shows. */
#ifndef SNVCC_INSPECTION_H
#define SNVCC_INSPECTION_H
#include "base/json.h"
#include "binary/inspect.h"
#include "report/page.h"

void inspection_print(struct page *page, const struct inspection *inspection);
json_t *inspection_json(struct arena *mem, const struct inspection *inspection);

#endif
