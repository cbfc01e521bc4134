/* Every request gets one line of JSON, and one that is refused changes nothing. The first byte of
 * the input chooses among the stock scenarios, and by being odd whether the session is fair. The
 * rest is lines of requests. */
#include "fuzz.h"

#include <jansson.h>
#include <string.h>

static const fray_scenario *stock_scenario(uint8_t choice)
{
    static fray_scenario *loaded[UINT8_MAX + 1];
    int32_t count = 1;
    while (fray_stock_scenario_id(FRAY_MODEL_TACTICAL, count))
        count++;
    const int32_t index = choice % count;
    if (!loaded[index])
        loaded[index] =
            fray_scenario_load(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), NULL, NULL);
    return loaded[index];
}

static uint64_t hash_of(const fray_session *session)
{
    const fray_replay *replay = fray_session_replay(session);
    return fray_battle_hash(fray_replay_battle(replay, fray_replay_length(replay) - 1));
}

static void ask(fray_session *session, const char *request, size_t size)
{
    const uint64_t before = hash_of(session);
    const char *text = fray_session_answer(session, request, size);
    expect(text && !strpbrk(text, "\r\n"), "the answer is one line", NULL);
    json_t *answer = json_loads(text, 0, NULL);
    const json_t *accepted = json_object_get(answer, "ok");
    expect(json_is_boolean(accepted), "the answer is JSON, with \"ok\"", NULL);
    expect(json_is_true(accepted) || hash_of(session) == before, "a refusal changes nothing", NULL);
    json_decref(answer);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size == 0)
        return 0;
    fray_error error;
    const fray_session_options options = {.fair = bytes[0] % 2 == 1};
    fray_session *session = fray_session_create(stock_scenario(bytes[0]), 1, &options, &error);
    expect(session, "a stock scenario can be served", &error);
    for (size_t at = 1; at < size;) {
        const uint8_t *end = memchr(bytes + at, '\n', size - at);
        const size_t length = end ? (size_t)(end - bytes) - at : size - at;
        ask(session, (const char *)bytes + at, length);
        at += length + 1;
    }
    fray_session_destroy(session);
    return 0;
}
