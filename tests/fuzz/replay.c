/* A replay is refused, or else every step of it can be shown. Its reader opens no other file. */
#include "fuzz.h"

static void show(const fray_replay *replay)
{
    for (int32_t index = 0; index < fray_replay_length(replay); index++) {
        fray_view view;
        fray_replay_view(replay, index, &view);
        const fray_step *step = fray_replay_step(replay, index);
        for (size_t event = 0; event < step->event_count; event++) {
            char text[FRAY_MESSAGE_SIZE];
            fray_event_describe(&step->events[event], &view, text, sizeof text);
        }
    }
    char *document = fray_replay_json(replay);
    expect(document, "what loads has an outcome in JSON", NULL);
    fray_text_destroy(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fray_error error;
    fray_replay *replay = fray_replay_parse((const char *)bytes, size, "input.fray", &error);
    if (replay)
        show(replay);
    else
        expect_refusal(&error);
    fray_replay_destroy(replay);
    return 0;
}
