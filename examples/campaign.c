/* A small campaign: one fleet besieges one colony three times, and each battle starts from what the
 * last one left. No file is involved.
 *
 *     cc campaign.c $(pkg-config --cflags --libs starfray) -o campaign
 */
#include <starfray/starfray.h>

#include <stdio.h>
#include <stdlib.h>

enum { BATTLES = 3, TECH = 8, FIRST_SEED = 1 };

static void add_stack(fray_fleet *fleet, const char *name, const char *hull, const char *weapon,
                      int32_t mounts, int32_t ships)
{
    fray_stack *stack = &fleet->stacks[fleet->stack_count++];
    *stack = (fray_stack){.design = fray_design_defaults(), .count = ships};
    fray_text_copy(stack->design.name, sizeof stack->design.name, name);
    stack->design.hull = fray_id_of(hull);
    stack->design.weapons[0] = (fray_weapon){.type = fray_id_of(weapon), .count = mounts};
}

static void muster(fray_tactical *war)
{
    fray_fleet *raiders = &war->fleets[FRAY_ATTACKER];
    fray_fleet *guards = &war->fleets[FRAY_DEFENDER];
    raiders->tech = guards->tech = fray_tech_of(TECH);
    raiders->leave_population = 20;
    raiders->retreat_from_round = guards->retreat_from_round = FRAY_RETREAT_NEVER;
    add_stack(raiders, "Escort", "medium", "laser", 3, 200);
    add_stack(raiders, "Bomber", "large", "fusion-bomb", 2, 60);
    add_stack(guards, "Picket", "small", "laser", 1, 150);
    war->rules.max_rounds = 10; /* a raid: the fleet must soon turn for home */
    war->has_colony = true;
    war->colony = (fray_colony){.name = "Vega", .population = 90, .factories = 300, .bases = 24};
}

/* Ships that retreated are back for the next battle, and wounds are not mended. */
static void carry_over_ships(fray_fleet *fleet, const fray_side_outcome *after)
{
    fleet->stack_count = 0;
    for (int32_t index = 0; index < after->stack_count; index++) {
        fray_stack stack = fleet->stacks[index];
        stack.count = after->stacks[index].survived + after->stacks[index].retreated;
        stack.damage = after->stacks[index].damage;
        if (stack.count > 0)
            fleet->stacks[fleet->stack_count++] = stack;
    }
}

static void carry_over(fray_tactical *war, const fray_outcome *after)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        carry_over_ships(&war->fleets[side], &after->sides[side]);
    war->has_colony = !after->colony.destroyed;
    war->colony.bases = after->colony.bases;
    war->colony.population = after->colony.population;
    war->colony.factories = after->colony.factories;
}

static void print_forces(const fray_tactical *war)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        for (int32_t index = 0; index < war->fleets[side].stack_count; index++)
            printf("%d %s, ", war->fleets[side].stacks[index].count,
                   war->fleets[side].stacks[index].design.name);
    printf("%d bases, population %.1f, %.1f factories\n", war->colony.bases, war->colony.population,
           war->colony.factories);
}

/* A game would take its player's orders here, and animate the events. */
static void play(fray_battle *battle, fray_ai *captain)
{
    fray_events events = {0};
    while (fray_battle_phase(battle) != FRAY_PHASE_OVER) {
        const fray_order order = fray_ai_order(captain, battle, NULL);
        fray_battle_apply(battle, &order, &events);
    }
    fray_view view;
    fray_battle_view(battle, &view);
    for (const fray_event *event = events.items; event < events.items + events.count; event++) {
        char line[FRAY_MESSAGE_SIZE];
        if ((event->type == FRAY_EVENT_DESTROYED || event->type == FRAY_EVENT_END) &&
            fray_event_describe(event, &view, line, sizeof line))
            printf("  Round %d: %s\n", event->round, line);
    }
    fray_events_release(&events);
}

static bool fight(fray_scenario *war, uint64_t seed, fray_ai *captain, fray_error *error)
{
    fray_setup *setup = fray_setup_create(war, error);
    fray_battle *battle = setup ? fray_battle_create(setup, seed, NULL) : NULL;
    const bool fought = battle != NULL;
    if (fought) {
        play(battle, captain);
        fray_outcome outcome;
        fray_battle_outcome(battle, &outcome);
        carry_over(&war->tactical, &outcome);
    }
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return fought;
}

int main(void)
{
    fray_error error = {.message = "out of memory"};
    fray_scenario *war = fray_scenario_create(FRAY_MODEL_TACTICAL);
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    bool sound = war && captain;
    if (sound)
        muster(&war->tactical);
    for (int32_t number = 0; sound && number < BATTLES && war->tactical.has_colony; number++) {
        printf("Battle %d: ", number + 1);
        print_forces(&war->tactical);
        sound = fight(war, FIRST_SEED + (uint64_t)number, captain, &error);
    }
    if (sound) {
        printf("In the end: ");
        print_forces(&war->tactical);
    } else {
        fprintf(stderr, "campaign: %s %s\n", error.key, error.message);
    }
    fray_ai_destroy(captain);
    fray_scenario_destroy(war);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
