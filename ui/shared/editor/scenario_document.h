/* A scenario as the content of a document. */
#ifndef UI_SHARED_EDITOR_SCENARIO_DOCUMENT_H
#define UI_SHARED_EDITOR_SCENARIO_DOCUMENT_H

#include "shared/storage/document.h"

extern const ui_document_type scenario_document_type;

/* How many versions to keep for undo. */
int scenario_version_limit(fray_model model);

#endif
