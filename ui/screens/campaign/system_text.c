/* What the map and its cards say of a system. */
#include "screens/campaign/state.h"
#include "shared/display_names.h"

static const struct {
    const char *title;
    const char *text;
} kinds[FRAY_SYSTEM_KIND_COUNT] = {
    [FRAY_SYSTEM_HOME] = {"Home", "Your first colony, which pays for most of your ships."},
    [FRAY_SYSTEM_PATROL] = {"Patrol", "A rival's fleet bars the way. Destroy it or drive it off."},
    [FRAY_SYSTEM_RAID] = {"Convoy raid", "Stop a convoy before half of it gets past you. That "
                                         "takes fast ships or long reach."},
    [FRAY_SYSTEM_ESCORT] = {"Escort", "Bring half of your freighters past the raiders, to the far "
                                      "edge of the board."},
    [FRAY_SYSTEM_SIEGE] = {"Siege", "Bring bombs for its missile bases. Invading takes a jump "
                                    "more; bombarding spoils the prize."},
    [FRAY_SYSTEM_DEFENSE] = {"Defense", "Your latest colony is attacked. Lose, and it is gone. Go "
                                        "elsewhere, and it loses a quarter of its income."},
    [FRAY_SYSTEM_AMBUSH] = {"Ambush", "More of them arrive behind you during the battle. It pays "
                                      "well, if you live."},
    [FRAY_SYSTEM_MONSTER] = {"Lair", "Pirates, or worse, guard a hoard. No rival will mind their "
                                     "loss."},
    [FRAY_SYSTEM_DERELICT] = {"Derelict", "A wreck to strip. There is no battle, and so no salvage "
                                          "and no research."},
    [FRAY_SYSTEM_TRADER] = {"Trader", "A technology is for sale here. There is no battle, and so "
                                      "no salvage and no research."},
    [FRAY_SYSTEM_CAPITAL] = {"Capital",
                             "The only way on. Bring bombs for its bases. Invading takes "
                             "a jump more; bombarding spoils the prize."},
    [FRAY_SYSTEM_GUARDIAN] = {"The Guardian", "The last battle. Destroy the Guardian, and the run "
                                              "is won."},
};

const char *system_kind_title(fray_system_kind kind)
{
    return kinds[kind].title;
}

const char *system_kind_text(fray_system_kind kind)
{
    return kinds[kind].text;
}

ui_string encounter_text(const ui_campaign *campaign, int32_t choice)
{
    const fray_system_kind kind = campaign->view.choices[choice].kind;
    const fray_scenario *battle = campaign->previews[choice];
    if (kind != FRAY_SYSTEM_DEFENSE || !battle)
        return string_format("%s", system_kind_text(kind));
    return string_format("Your colony %s is attacked. Lose, and it is gone. Go elsewhere, and it "
                         "loses a quarter of its income.",
                         colony_name(&battle->tactical.colony));
}

ui_string owner_text(const ui_campaign *campaign, const fray_system *system)
{
    return string_format("%s  ·  %s", system->name,
                         system->colony > 0 ? "your colony"
                         : system->owner == FRAY_NOBODY
                             ? "unclaimed"
                             : race_of_rival(campaign, system->owner)->people);
}

ui_string planet_text(const ui_campaign *campaign, const fray_system *system)
{
    if (!system->habitable || system->colony > 0)
        return (ui_string){""};
    if (system->hostility == 0 || campaign->view.race->settles_anywhere)
        return string_format("A planet to settle");
    const fray_part *part;
    for (int32_t index = 0; (part = fray_catalogue_part(campaign_catalogue(campaign), index));
         index++)
        if (part->device == FRAY_DEVICE_COLONY && part->params.hostility_rank == system->hostility)
            return string_format("A planet, for a %s", part->name);
    return string_format("A hostile planet");
}

ui_string retreat_text(const ui_campaign *campaign, int32_t choice)
{
    const fray_run_view *view = &campaign->view;
    const fray_encounter *met = &view->choices[choice];
    const fray_scenario *battle = campaign->previews[choice];
    const int32_t round = battle ? battle->tactical.fleets[met->side].retreat_from_round : 1;
    if (met->may_retreat)
        return round > 1 ? string_format("You can retreat from round %d", round)
                         : string_format("You can retreat");
    if (met->kind == FRAY_SYSTEM_GUARDIAN)
        return string_format("No retreat from the last battle");
    if (met->distance == 0)
        return string_format("No retreat: no other colony");
    return string_format("No retreat: %d ly out, range %d", met->distance, view->range);
}

ui_string retreat_tip(const fray_run_view *view, const fray_encounter *met)
{
    const char *stakes = met->may_retreat
                             ? "Retreat saves your ships, and costs a jump of spare time."
                             : "If you lose here, you lose the whole fleet.";
    if (met->distance == 0 || met->kind == FRAY_SYSTEM_GUARDIAN)
        return string_format("%s", stakes);
    return string_format("%s The nearest friendly system is %d light years away, and your range is "
                         "%d. Colonies shorten the way; engines and fuel tanks extend the range.",
                         stakes, met->distance, view->range);
}

bool has_unknown_designs(const fray_encounter *met)
{
    for (int32_t index = 0; index < met->stack_count; index++)
        if (!met->stacks[index].name[0])
            return true;
    return false;
}
