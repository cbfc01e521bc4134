#include "replay/replay_text.h"

#include "replay/writer.h"

#include <stdio.h>
#include <stdlib.h>

const char raid[] =
    "name: Raid\n"
    "attacker: {retreat: never, stacks: [{count: 30, design: {name: Wasp, hull: large, tech: 9,\n"
    "  weapons: [laser, nuclear-missile-5, {type: nuclear-bomb, count: 9}]}}]}\n"
    "defender: {retreat: never, stacks: [{count: 9, design: {name: Moth, hull: small,\n"
    "  weapons: [laser]}}], colony: {population: 900, bases: 1}}\n";

char *text_of(fray_replay *replay)
{
    fray_error error;
    char *text = fray_replay_text(replay, &error);
    ck_assert_msg(text, "%s", error.message);
    fray_replay_destroy(replay);
    return text;
}

char *raid_text(int32_t most_orders)
{
    fray_scenario *scenario = parsed(raid);
    char *text = text_of(played(scenario, 3, 0, most_orders));
    fray_scenario_destroy(scenario);
    return text;
}

char *edited(char *text, const char *old, const char *new, int32_t *line)
{
    const char *found = strstr(text, old);
    ck_assert_msg(found, "no %s", old);
    const size_t size = strlen(text) + strlen(new) + 1;
    char *changed = malloc(size);
    snprintf(changed, size, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    for (*line = 1; found > text;)
        *line += *--found == '\n';
    free(text);
    return changed;
}

char *with_engine(char *text, int32_t engine)
{
    char numbers[2][32];
    snprintf(numbers[0], sizeof numbers[0], "\"engine\":%d,", FRAY_ENGINE);
    snprintf(numbers[1], sizeof numbers[1], "\"engine\":%d,", engine);
    int32_t line = 0;
    return edited(text, numbers[0], numbers[1], &line);
}

char *from_other_engine(char *text)
{
    strstr(text, "\"check\":\"")[strlen("\"check\":\"")] = '-';
    return with_engine(text, 0);
}

char *rewritten(char *text, line_change *change, size_t flags)
{
    char *result = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&result, &size);
    for (const char *next = text; *next; next += strcspn(next, "\n") + 1) {
        json_t *line = json_loadb(next, strcspn(next, "\n"), 0, NULL);
        REQUIRE(line, "not JSON: %.200s", next);
        json_object_del(line, "check");
        if (change)
            change(line);
        json_object_set_new(line, "check", checksum_json(line));
        json_dumpf(line, stream, JSON_COMPACT | flags);
        fputc('\n', stream);
        json_decref(line);
    }
    fclose(stream);
    free(text);
    return result;
}

fray_replay *replay_of(const char *text)
{
    fray_error error;
    fray_replay *replay = fray_replay_parse(text, strlen(text), "r.fray", &error);
    ck_assert_msg(replay, "line %d: %s: %s", error.line, error.key, error.message);
    return replay;
}

void assert_refused(const char *text, size_t size, int32_t line, const char *cause)
{
    fray_error error;
    REQUIRE(!fray_replay_parse(text, size, "r.fray", &error), "line %d passes: %s", line, cause);
    REQUIRE(error.line == line && strstr(error.message, cause), "%d: %s, but expected %d: %s",
            error.line, error.message, line, cause);
}
