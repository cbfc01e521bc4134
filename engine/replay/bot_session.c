#include "replay/bot_session.h"

#include "core/name_matching.h"
#include "core/text.h"
#include "replay/bot_answers.h"
#include "tactical/history.h"
#include "tactical/state.h"
#include "json/tactical.h"

#include <string.h>

/* The real battle, or a branch. */
typedef struct level {
    fray_replay *replay; /* NULL for a battle that a referee keeps */
    int32_t *undo_steps; /* the last step before each request that can be undone */
    size_t undo_count;
    size_t undo_capacity;
    bool told_of_stepping_down; /* since it began */
} level;

struct fray_session {
    level levels[FRAY_MAX_BRANCH_DEPTH + 1];
    int32_t depth;
    fray_ai *ais[FRAY_SIDE_COUNT]; /* NULL for a side of the client's */
    bool fair;
    uint64_t branches_made;
    const fray_replay *referees; /* the real battle, if a referee keeps it */
    request_result result;       /* of the request at hand */
    char *answer;
};

/* The values of a request. Those that it need not give are set beforehand. */
typedef struct arguments {
    int32_t command;
    int32_t bank;
    fray_stack_id target;
    int32_t ai;
    uint64_t seed;
    fray_square from;
    const json_t *all;
} arguments;

static level *present_level(fray_session *session)
{
    return &session->levels[session->depth];
}

static bool is_in_referees_battle(const fray_session *session)
{
    return session->referees && session->depth == 0;
}

static const fray_replay *present_replay(const fray_session *session)
{
    return is_in_referees_battle(session) ? session->referees
                                          : session->levels[session->depth].replay;
}

static const fray_battle *present_battle(const fray_session *session)
{
    return latest_battle(present_replay(session));
}

/* Takes ownership of `replay`, which may be NULL. */
static void replace_level(level *replaced, fray_replay *replay)
{
    fray_replay_destroy(replaced->replay);
    free(replaced->undo_steps);
    *replaced = (level){.replay = replay};
}

/* Handlers give NULL for a refusal, and leave the error as it is when memory runs out. */
static json_t *refuse(const fray_session *session, fray_status status, fray_error *error)
{
    const bool over = fray_battle_phase(present_battle(session)) == FRAY_PHASE_OVER;
    error_set(error, status, "", "%s",
              over && status == FRAY_WRONG_PHASE ? "the battle is over" : fray_status_text(status));
    return NULL;
}

static bool ends_auto_turn(const fray_order *order, fray_stack_id acting, const fray_battle *after)
{
    return order->type == FRAY_ORDER_END || order->type == FRAY_ORDER_RETREAT ||
           fray_battle_acting(after) != acting;
}

static fray_status play_turn(fray_replay *replay, fray_ai *ai)
{
    const fray_stack_id acting = fray_battle_acting(latest_battle(replay));
    for (;;) {
        const fray_decision made = fray_ai_decide(ai, latest_battle(replay));
        const fray_status status = fray_replay_apply_decision(replay, &made);
        if (status != FRAY_OK || ends_auto_turn(&made.order, acting, latest_battle(replay)))
            return status;
    }
}

/* Plays the computer's turns and any bombardment, until it is the client's turn or the battle is
 * over. In a branch every turn is the client's. */
static fray_status play_computer_turns(const fray_session *session, fray_replay *replay)
{
    fray_status status = FRAY_OK;
    while (status == FRAY_OK && fray_battle_phase(latest_battle(replay)) == FRAY_PHASE_FIGHTING) {
        fray_ai *ai = session->ais[fray_battle_side_to_act(latest_battle(replay))];
        if (!ai || session->depth > 0)
            return FRAY_OK;
        status = play_turn(replay, ai);
    }
    if (status != FRAY_OK || fray_battle_phase(latest_battle(replay)) == FRAY_PHASE_OVER)
        return status;
    const fray_order order = fray_battle_bombard_order(latest_battle(replay));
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
    replace_level(&session->levels[0], replay);
    session->branches_made = 0;
    return true;
}

/* What has happened from a step on. */
static json_t *report_from(fray_session *session, int32_t first)
{
    const fray_replay *replay = present_replay(session);
    json_t *events = json_array();
    json_t *decisions = json_array();
    bool stepped_down = false;
    for (int32_t index = first; index <= last_step_of(replay); index++) {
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
    if (!stepped_down || present_level(session)->told_of_stepping_down)
        return report;
    present_level(session)->told_of_stepping_down = true;
    return json_with(report, "notice", json_string(fray_stepped_down_text()));
}

static bool add_undo_step(level *at, int32_t step)
{
    if (at->undo_count == at->undo_capacity) {
        const size_t capacity = 2 * at->undo_capacity + 64;
        int32_t *undo_steps = realloc(at->undo_steps, capacity * sizeof *undo_steps);
        if (!undo_steps)
            return false;
        at->undo_steps = undo_steps;
        at->undo_capacity = capacity;
    }
    at->undo_steps[at->undo_count++] = step;
    return true;
}

/* Finishes a request that began after step `mark`, and whose own orders came to `status`. */
static json_t *finish_request(fray_session *session, int32_t mark, fray_status status,
                              fray_error *error)
{
    level *at = present_level(session);
    if (status == FRAY_OK)
        status = play_computer_turns(session, at->replay);
    if (status == FRAY_OK && !add_undo_step(at, mark))
        status = FRAY_NO_MEMORY;
    if (status == FRAY_OK)
        return report_from(session, mark + 1);
    if (!orders_stand(status))
        fray_replay_rewind(at->replay, mark);
    return refuse(session, status, error);
}

static fray_status check_room_for_orders(const fray_session *session, fray_error *error)
{
    int32_t held = 0;
    for (int32_t depth = 1; depth <= session->depth; depth++)
        held += last_step_of(session->levels[depth].replay);
    return held < FRAY_MAX_BRANCH_ORDERS
               ? FRAY_OK
               : error_invalid(error, "", "the open branches are full: the limit is %d orders",
                               FRAY_MAX_BRANCH_ORDERS);
}

static json_t *hand_back_order(fray_session *session, const fray_order *order, fray_error *error)
{
    const fray_status status = fray_battle_check(present_battle(session), order);
    if (status != FRAY_OK)
        return refuse(session, status, error);
    session->result.effect = REQUEST_ORDER;
    session->result.order = *order;
    return json_object();
}

static json_t *answer_order(fray_session *session, const arguments *given, fray_error *error)
{
    fray_order order;
    if (order_from_json(given->all, &order, error) != FRAY_OK ||
        check_room_for_orders(session, error) != FRAY_OK)
        return NULL;
    if (is_in_referees_battle(session))
        return hand_back_order(session, &order, error);
    fray_replay *replay = present_level(session)->replay;
    const int32_t mark = last_step_of(replay);
    const fray_status status = fray_replay_apply(replay, &order, FRAY_REASON_NONE);
    return finish_request(session, mark, status, error);
}

static json_t *answer_auto(fray_session *session, const arguments *given, fray_error *error)
{
    if (fray_battle_phase(present_battle(session)) != FRAY_PHASE_FIGHTING)
        return refuse(session, FRAY_WRONG_PHASE, error);
    if (check_room_for_orders(session, error) != FRAY_OK)
        return NULL;
    const fray_player player = (fray_player)(FRAY_PLAYER_CAPTAIN + given->ai);
    if (is_in_referees_battle(session)) {
        session->result.effect = REQUEST_AUTO;
        session->result.player = player;
        return json_object();
    }
    fray_ai *ai = fray_ai_create(player);
    fray_replay *replay = present_level(session)->replay;
    const int32_t mark = last_step_of(replay);
    const fray_status status = ai ? play_turn(replay, ai) : FRAY_NO_MEMORY;
    fray_ai_destroy(ai);
    return finish_request(session, mark, status, error);
}

static json_t *answer_state(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    (void)error;
    if (session->depth == 0 && fray_battle_phase(present_battle(session)) == FRAY_PHASE_OVER)
        session->result.effect = REQUEST_GAVE_END;
    return state_json(present_replay(session), session->fair);
}

static json_t *answer_scenario(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    (void)error;
    return scenario_answer_json(present_battle(session), session->fair);
}

static json_t *answer_legal(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    (void)error;
    return legal_json(present_battle(session));
}

static json_t *answer_forecast(fray_session *session, const arguments *given, fray_error *error)
{
    const fray_battle *battle = present_battle(session);
    fray_view view;
    fray_battle_view(battle, &view);
    if (view.acting == FRAY_NO_STACK)
        return refuse(session, FRAY_WRONG_PHASE, error);
    const fray_square from =
        json_object_get(given->all, "from") ? given->from : view.stacks[view.acting].at;
    const fray_aim aim = {view.acting, from, given->bank, given->target};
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
    const fray_battle *battle = present_battle(session);
    if (fray_battle_phase(battle) != FRAY_PHASE_FIGHTING)
        return refuse(session, FRAY_WRONG_PHASE, error);
    return firing_order_json(battle, given->target);
}

static json_t *answer_safe_advance(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    const fray_battle *battle = present_battle(session);
    if (fray_battle_phase(battle) != FRAY_PHASE_FIGHTING)
        return refuse(session, FRAY_WRONG_PHASE, error);
    return safe_advance_json(battle);
}

static json_t *answer_chance(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    (void)error;
    return chance_json(present_battle(session));
}

static fray_status check_may_go_back(const fray_session *session, const char *name,
                                     fray_error *error)
{
    return session->fair && session->depth == 0
               ? error_invalid(error, "", "in a fair battle, %s works only inside a branch", name)
               : FRAY_OK;
}

static json_t *answer_undo(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    level *at = present_level(session);
    if (check_may_go_back(session, "undo", error) != FRAY_OK)
        return NULL;
    if (at->undo_count == 0) {
        error_set(error, FRAY_INVALID, "", "there is nothing to undo");
        return NULL;
    }
    fray_replay_rewind(at->replay, at->undo_steps[--at->undo_count]);
    return json_object();
}

/* Makes `branch` a copy of `position`, which may be one of its own, with other dice. */
static bool begin_branch(level *branch, const fray_battle *position, uint64_t seed)
{
    fray_battle copy;
    fray_battle_copy(&copy, position);
    fray_battle_reseed(&copy, seed);
    fray_replay *replay = replay_from_position(&copy);
    if (replay)
        replace_level(branch, replay);
    return replay != NULL;
}

static uint64_t seed_or(const arguments *given, uint64_t otherwise)
{
    return json_object_get(given->all, "seed") ? given->seed : otherwise;
}

static json_t *answer_reset(fray_session *session, const arguments *given, fray_error *error)
{
    if (check_may_go_back(session, "reset", error) != FRAY_OK)
        return NULL;
    level *at = present_level(session);
    const uint64_t seed = seed_or(given, fray_replay_seed(at->replay));
    const bool begun = session->depth > 0
                           ? begin_branch(at, fray_replay_battle(at->replay, 0), seed)
                           : begin(session, fray_replay_scenario(at->replay), seed, error);
    return begun ? report_from(session, 0) : NULL;
}

/* A branch without a seed gets one from a count, which has nothing to do with the real dice. */
static json_t *answer_branch(fray_session *session, const arguments *given, fray_error *error)
{
    if (session->depth == FRAY_MAX_BRANCH_DEPTH) {
        error_set(error, FRAY_INVALID, "", "branches nest at most %d deep", FRAY_MAX_BRANCH_DEPTH);
        return NULL;
    }
    const uint64_t seed = seed_or(given, scramble(~session->branches_made) & FRAY_MAX_SEED);
    if (!begin_branch(&session->levels[session->depth + 1], present_battle(session), seed))
        return NULL;
    session->branches_made++;
    return json_pack("{si}", "depth", ++session->depth);
}

static json_t *answer_return(fray_session *session, const arguments *given, fray_error *error)
{
    (void)given;
    if (session->depth == 0) {
        error_set(error, FRAY_INVALID, "", "there is no branch to return from");
        return NULL;
    }
    replace_level(present_level(session), NULL);
    return json_pack("{si}", "depth", --session->depth);
}

enum { MOST_KEYS = 3 };

typedef struct command {
    const char *name;
    json_t *(*answer)(fray_session *session, const arguments *given, fray_error *error);
    const char *keys[MOST_KEYS + 1];
    int32_t needed; /* so many of the keys, from the first; the rest may be left out */
    bool is_query;  /* so its refusal is an answer, and no fault of a bot's */
} command;

static const command commands[] = {
    {"state", answer_state, {NULL}, 0, true},
    {"legal", answer_legal, {NULL}, 0, true},
    {"forecast", answer_forecast, {"bank", "target", "from"}, 2, true},
    {"move", answer_order, {"to"}, 1, false},
    {"teleport", answer_order, {"to"}, 1, false},
    {"fire", answer_order, {"bank", "target"}, 2, false},
    {"end", answer_order, {NULL}, 0, false},
    {"retreat", answer_order, {NULL}, 0, false},
    {"auto", answer_auto, {"ai"}, 0, false},
    {"undo", answer_undo, {NULL}, 0, false},
    {"reset", answer_reset, {"seed"}, 0, false},
    {"firing-order", answer_firing_order, {"target"}, 1, true},
    {"safe-advance", answer_safe_advance, {NULL}, 0, true},
    {"chance", answer_chance, {NULL}, 0, true},
    {"scenario", answer_scenario, {NULL}, 0, true},
    {"branch", answer_branch, {"seed"}, 0, false},
    {"return", answer_return, {NULL}, 0, false},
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
    SHAPED_PROPERTY(TUPLE, "from", arguments, from, square_properties),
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
    for (const char *const *key = chosen->keys; key < chosen->keys + chosen->needed; key++)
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

/* Takes ownership of `answer`. If that is NULL, `error` says why. */
static const char *answer_line(fray_session *session, json_t *answer, const fray_error *error)
{
    if (answer)
        answer = json_merged(json_pack("{sb}", "ok", true), answer);
    else if (error && error->status != FRAY_NO_MEMORY)
        answer = json_pack("{sb ss}", "ok", false, "error", error->message);
    free(session->answer);
    session->answer = json_line(answer, READABLE_DIGITS);
    return session->answer;
}

const char *fray_session_answer(fray_session *session, const char *request, size_t size)
{
    fray_error *error = &session->result.refusal;
    error_no_memory(error);
    session->result.effect = REQUEST_ANSWERED;
    json_t *parsed = parse_request(request, size, error);
    arguments given = {.all = parsed};
    const command *chosen = parsed && read_arguments(parsed, &given, error) == FRAY_OK
                                ? &commands[given.command]
                                : NULL;
    json_t *answer = chosen ? chosen->answer(session, &given, error) : NULL;
    json_decref(parsed);
    if (!answer && session->depth == 0 && !(chosen && chosen->is_query))
        session->result.effect = REQUEST_ILLEGAL;
    return answer_line(session, answer, error);
}

fray_session *refereed_session_create(void)
{
    fray_session *session = calloc(1, sizeof *session);
    if (session)
        session->fair = true;
    return session;
}

const char *refereed_answer(fray_session *session, const fray_replay *real, const char *request,
                            size_t size, request_result *result)
{
    session->referees = real;
    const char *answer = fray_session_answer(session, request, size);
    *result = session->result;
    return answer;
}

const char *refereed_report(fray_session *session, const fray_replay *real, int32_t first)
{
    session->referees = real;
    return answer_line(session, report_from(session, first), NULL);
}

fray_session *fray_session_create(const fray_scenario *scenario, uint64_t seed,
                                  const fray_session_options *options, fray_error *error)
{
    fray_session *session = calloc(1, sizeof *session);
    bool ready = session != NULL;
    if (ready)
        session->fair = options && options->fair;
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
    for (int32_t depth = session->depth; depth >= 0; depth--)
        replace_level(&session->levels[depth], NULL);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        fray_ai_destroy(session->ais[side]);
    free(session->answer);
    free(session);
}

const fray_replay *fray_session_replay(const fray_session *session)
{
    return session->levels[0].replay;
}
