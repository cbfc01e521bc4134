/* Why a battle ended, in a sentence. */
#ifndef UI_SCREENS_RESULT_ENDING_TEXT_H
#define UI_SCREENS_RESULT_ENDING_TEXT_H

#include "kit/text/format.h"

#include <starfray/events.h>

/* `view` is the battle's last. */
ui_string ending_text(const fray_outcome *outcome, const fray_view *view);

#endif
