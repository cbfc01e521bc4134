#include "core/name_matching.h"
#include "core/text.h"
#include "replay/bot_answers.h"
#include "json/tactical.h"

#include <starfray/session.h>

#include <string.h>

struct fray_session {
    fray_replay *replay;
    fray_ai *ais[FRAY_SIDE_COUNT]; /* NULL for a side of the client's */
    int32_t *undo_steps;           /* the last step before each request that can be undone */
    size_t undo_count;
    size_t undo_capacity;
    bool told_of_stepping_down; /* since the battle began */
    char *answer;
};

/* The values of a request. Those that it need not give are set beforehand. */
typedef struct arguments {
    int32_t command;
    int32_t bank;
    fray_stack_id target;
    int32_t ai;
    uint64_t seed;
    const json_t *all;
} arguments;

static int32_t last_step(const fray_replay *replay)
{
    return fray_replay_length(replay) - 1;
}

static const fray_battle *battle_of(const fray_replay *replay)
{
    return fray_replay_battle(replay, last_step(replay));
}

/* Handlers give NULL for a refusal, and leave the error as it is when memory runs out. */
static json_t *refuse(const fray_session *session, fray_status status, fray_error *error)
{
    const bool over = fray_battle_phase(battle_of(session->replay)) == FRAY_PHASE_OVER;
    error_set(error, status, "", "%s",
              over && status == FRAY_WRONG_PHASE ? "the battle is over" : fray_status_text(status));
    return NULL;
}

static fray_status play_turn(fray_replay *replay, fray_ai *ai)
{
    const fray_stack_id stack = fray_battle_acting(battle_of(replay));
    for (;;) {
        const fray_decision made = fray_ai_decide(ai, battle_of(replay));
        const fray_status status = fray_replay_apply_decision(replay, &made);
        if (status != FRAY_OK || made.order.type == FRAY_ORDER_END ||
            made.order.type == FRAY_ORDER_RETREAT || fray_battle_acting(battle_of(replay)) != stack)
            return status;
    }
}

/* Plays the computer's turns and any bombardment, until it is the client's turn or the battle is
 * over. */
static fray_status play_computer_turns(const fray_session *session, fray_replay *replay)
{
    fray_status status = FRAY_OK;
    while (status == FRAY_OK && fray_battle_phase(battle_of(replay)) == FRAY_PHASE_FIGHTING) {
        fray_ai *ai = session->ais[fray_battle_side_to_act(battle_of(replay))];
        if (!ai)
            return FRAY_OK;
        status = play_turn(replay, ai);
    }
    if (status != FRAY_OK || fray_battle_phase(battle_of(replay)) == FRAY_PHASE_OVER)
        return status;
    const fray_order order = fray_battle_bombard_order(battle_of(replay));
    return fray_replay_apply(replay, &order, FRAY_REASON_NONE);
}

/* The orders that a stopped thread has played stand, so that they can be recorded. */
static bool orders_stand(fray_status status)
{
    return status == FRAY_OK || status == FRAY_STOPPED;
}

static bool begin(fray_session *session, const fray_scenario *scenario, uint64_t seed,
                  fray_error *error)
{
    fray_replay *replay = fray_replay_create(scenario, seed, error);
    if (!replay)
        return false;
    if (!orders_stand(play_computer_turns(session, replay))) {
        fray_replay_destroy(replay);
        error_no_memory(error);
        return false;
    }
    fray_replay_destroy(session->replay);
    session->replay = replay;
    session->undo_count = 0;
    session->told_of_stepping_down = false;
    return true;
}

/* What has happened from a step on. */
static json_t *report_from(fray_session *session, int32_t first)
{
    const fray_replay *replay = session->replay;
    json_t *events = json_array();
    json_t *decisions = json_array();
    bool stepped_down = false;
    for (int32_t index = first; index <= last_step(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        if (step->reason != FRAY_REASON_NONE)
            decisions =
                json_with_item(decisions, decision_json(replay, index, json_array_size(events)));
        events = with_events(events, step->events, step->event_count);
        stepped_down |= step->stepped_down;
    }
    json_t *report = json_pack("{so so}", "events", events, "decisions", decisions);
    if (json_array_size(json_object_get(report, "decisions")) == 0)
        json_object_del(report, "decisions");
    if (!stepped_down || session->told_of_stepping_down)
        return report;
    session->told_of_stepping_down = true;
    return json_with(report, "notice", json_string(fray_stepped_down_text()));
}

static bool add_undo_step(fray_session *session, int32_t step)
{
    if (session->undo_count == session->undo_capacity) {
        const size_t capacity = 2 * session->undo_capacity + 64;
        int32_t *undo_steps = realloc(session->undo_steps, capacity * sizeof *undo_steps);
        if (!undo_steps)
            return false;
        session->undo_steps = undo_steps;
        session->undo_capacity = capacity;
    }
    session->undo_steps[session->undo_count++] = step;
    return true;
}

/* Finishes a request that began after step `mark`, and whose own orders came to `status`. */
static json_t *finish_request(fray_session *session, int32_t mark, fray_status status,
                              fray_error *error)
{
    if (status == FRAY_OK)
        status = play_computer_turns(session, session->replay);
    if (status == FRAY_OK && !add_undo_step(session, mark))
        status = FRAY_NO_MEMORY;
    if (status == FRAY_OK)
        return report_from(session, mark + 1);
    if (!orders_stand(status))
        fray_replay_rewind(session->replay, mark);
    return refuse(session, status, error);
}

static json_t *answer_order(fray_session *session, const arguments *given, fray_error *error)
{
    fray_order order;
    if (order_from_json(given->all, &order, error) != FRAY_OK)
        return NULL;
    const int32_t mark = last_step(session->replay);
    const fray_status status = fray_replay_apply(session->replay, &order, FRAY_REASON_NONE);
    return finish_request(session, mark, status, error);
}

static json_t *answer_auto(fray_session *session, const arguments *given, fray_error *error)
{
    if (fray_battle_phase(battle_of(session->replay)) != FRAY_PHASE_FIGHTING)
        return refuse(session, FRAY_WRONG_PHASE, error);
    fray_ai *ai = fray_ai_create((fray_player)(FRAY_PLAYER_CAPTAIN + given->ai));
    const int32_t mark = last_step(session->replay);
    const fray_status status = ai ? play_turn(session->replay, ai) : FRAY_NO_MEMORY;
    fray_ai_destroy(ai);
    return finish_request(session, mark, status, error);
}

static json_t *answer_state(fray_session *session, const arguments *given, fray_error *error)
{
    (void)error;
    return state_json(battle_of(session->replay), given->seed);
}

static json_t *answer_legal(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    (void)error;
    return legal_json(battle_of(session->replay));
}

static json_t *answer_forecast(fray_session *session, const arguments *given, fray_error *error)
{
    const fray_battle *battle = battle_of(session->replay);
    fray_view view;
    fray_battle_view(battle, &view);
    if (view.acting == FRAY_NO_STACK)
        return refuse(session, FRAY_WRONG_PHASE, error);
    const fray_aim aim = {view.acting, view.stacks[view.acting].at, given->bank, given->target};
    fray_forecast forecast;
    const fray_status status = fray_battle_forecast(battle, &aim, &forecast);
    if (status != FRAY_OK)
        return refuse(session, status, error);
    json_t *answer = forecast_json(&forecast, fray_battle_victims(battle, &aim));
    fray_forecast_release(&forecast);
    return answer;
}

static json_t *answer_firing_order(fray_session *session, const arguments *given, fray_error *error)
{
    const fray_battle *battle = battle_of(session->replay);
    if (fray_battle_phase(battle) != FRAY_PHASE_FIGHTING)
        return refuse(session, FRAY_WRONG_PHASE, error);
    return firing_order_json(battle, given->target);
}

static json_t *answer_safe_advance(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    const fray_battle *battle = battle_of(session->replay);
    if (fray_battle_phase(battle) != FRAY_PHASE_FIGHTING)
        return refuse(session, FRAY_WRONG_PHASE, error);
    return safe_advance_json(battle);
}

static json_t *answer_chance(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    (void)error;
    return chance_json(battle_of(session->replay));
}

static json_t *answer_undo(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    if (session->undo_count == 0) {
        error_set(error, FRAY_INVALID, "", "there is nothing to undo");
        return NULL;
    }
    fray_replay_rewind(session->replay, session->undo_steps[--session->undo_count]);
    return json_object();
}

static json_t *answer_reset(fray_session *session, const arguments *given, fray_error *error)
{
    return begin(session, fray_replay_scenario(session->replay), given->seed, error)
               ? report_from(session, 0)
               : NULL;
}

enum { MOST_KEYS = 2 };

typedef struct command {
    const char *name;
    json_t *(*answer)(fray_session *session, const arguments *given, fray_error *error);
    const char *keys[MOST_KEYS + 1];
    bool optional; /* its keys may be left out */
} command;

static const command commands[] = {
    {"state", answer_state, {NULL}, false},
    {"legal", answer_legal, {NULL}, false},
    {"forecast", answer_forecast, {"bank", "target"}, false},
    {"move", answer_order, {"to"}, false},
    {"teleport", answer_order, {"to"}, false},
    {"fire", answer_order, {"bank", "target"}, false},
    {"end", answer_order, {NULL}, false},
    {"retreat", answer_order, {NULL}, false},
    {"auto", answer_auto, {"ai"}, true},
    {"undo", answer_undo, {NULL}, false},
    {"reset", answer_reset, {"seed"}, true},
    {"firing-order", answer_firing_order, {"target"}, false},
    {"safe-advance", answer_safe_advance, {NULL}, false},
    {"chance", answer_chance, {NULL}, false},
};

static const char *command_names(int32_t index)
{
    return (size_t)index < COUNT_OF(commands) ? commands[index].name : NULL;
}

static const char *ai_names(int32_t index)
{
    return fray_player_name((fray_player)(FRAY_PLAYER_CAPTAIN + index));
}

static const property command_property[] = {
    CHOICE_PROPERTY("cmd", arguments, command, command_names),
    END_OF_PROPERTIES,
};

static const property argument_properties[] = {
    COUNT_PROPERTY(arguments, bank, FRAY_MAX_BANKS - 1),
    COUNT_PROPERTY(arguments, target, FRAY_MAX_STACKS - 1),
    CHOICE_PROPERTY("ai", arguments, ai, ai_names),
    COUNT_PROPERTY(arguments, seed, (double)FRAY_MAX_SEED),
    END_OF_PROPERTIES,
};

static fray_status check_key(const command *chosen, const char *name, fray_error *error)
{
    suggestion guess = suggestion_for(name);
    for (const char *const *key = chosen->keys; *key; key++) {
        if (strcmp(name, *key) == 0)
            return FRAY_OK;
        suggestion_offer(&guess, *key, *key);
    }
    error_set(error, FRAY_INVALID, "", "%s takes no key \"%s\"", chosen->name, name);
    suggestion_append(&guess, error);
    return FRAY_INVALID;
}

static fray_status read_arguments(json_t *request, arguments *given, fray_error *error)
{
    if (!json_is_object(request))
        return error_invalid(error, "", "a request is an object, as in {\"cmd\": \"state\"}");
    if (read_properties(command_property, ALL_PROPERTIES, request, given, error) != FRAY_OK)
        return FRAY_INVALID;
    const command *chosen = &commands[given->command];
    for (void *entry = json_object_iter(request); entry;
         entry = json_object_iter_next(request, entry))
        if (strcmp(json_object_iter_key(entry), "cmd") != 0 &&
            check_key(chosen, json_object_iter_key(entry), error) != FRAY_OK)
            return FRAY_INVALID;
    for (const char *const *key = chosen->keys; *key && !chosen->optional; key++)
        if (!json_object_get(request, *key))
            return error_invalid(error, "", "%s needs \"%s\"", chosen->name, *key);
    return read_given(argument_properties, ALL_PROPERTIES, request, given, error);
}

static json_t *parse_request(const char *text, size_t size, fray_error *error)
{
    if (size > FRAY_MAX_REQUEST_SIZE) {
        error_set(error, FRAY_INVALID, "", "the request is too long: the limit is %d bytes",
                  FRAY_MAX_REQUEST_SIZE);
        return NULL;
    }
    const size_t mark = utf8_mark_length(text, size);
    json_error_t cause;
    json_t *request =
        json_loadb(text + mark, size - mark, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &cause);
    if (request)
        return request;
    /* The cause quotes the request, which need not be UTF-8 as the answer must. */
    for (char *byte = cause.text; *byte; byte++)
        if (*byte & 0x80)
            *byte = '?';
    error_set(error, FRAY_INVALID, "", "the request is not JSON: %s", cause.text);
    return NULL;
}

const char *fray_session_answer(fray_session *session, const char *request, size_t size)
{
    fray_error error;
    error_no_memory(&error);
    json_t *parsed = parse_request(request, size, &error);
    arguments given = {.seed = fray_replay_seed(session->replay), .all = parsed};
    json_t *answer = parsed && read_arguments(parsed, &given, &error) == FRAY_OK
                         ? commands[given.command].answer(session, &given, &error)
                         : NULL;
    json_decref(parsed);
    if (answer)
        answer = json_merged(json_pack("{sb}", "ok", true), answer);
    else if (error.status != FRAY_NO_MEMORY)
        answer = json_pack("{sb ss}", "ok", false, "error", error.message);
    free(session->answer);
    session->answer = json_line(answer, READABLE_DIGITS);
    return session->answer;
}

fray_session *fray_session_create(const fray_scenario *scenario, uint64_t seed,
                                  const fray_session_options *options, fray_error *error)
{
    fray_session *session = calloc(1, sizeof *session);
    bool ready = session != NULL;
    for (int32_t side = 0; ready && options && side < FRAY_SIDE_COUNT; side++) {
        if (options->players[side] != FRAY_PLAYER_HUMAN) {
            fray_fleet fleet = scenario->tactical.fleets[side];
            fleet.player = options->players[side];
            session->ais[side] = fray_ai_create_for_fleet(&fleet);
            ready = session->ais[side] != NULL;
        }
    }
    if (!ready)
        error_no_memory(error);
    else if (begin(session, scenario, seed, error))
        return session;
    fray_session_destroy(session);
    return NULL;
}

void fray_session_destroy(fray_session *session)
{
    if (!session)
        return;
    fray_replay_destroy(session->replay);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        fray_ai_destroy(session->ais[side]);
    free(session->undo_steps);
    free(session->answer);
    free(session);
}

const fray_replay *fray_session_replay(const fray_session *session)
{
    return session->replay;
}
