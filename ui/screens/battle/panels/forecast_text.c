#include "screens/battle/panels/forecast_text.h"

/* Weapons firing together, above which a forecast may take a frame's time. */
enum { LARGE_VOLLEY = 500 };

static void add(ui_brief *brief, ui_tone tone, const char *text)
{
    ui_brief_line *line = &brief->lines[brief->line_count++];
    line->tone = tone;
    fray_text_copy(line->text, sizeof line->text, text);
}

/* To a tenth while that matters. */
static ui_phrase phrase_mean(double mean)
{
    return mean >= 9.95 || mean == floor(mean) ? phrase_short_amount(mean)
           : mean < 0.05                       ? phrase("<0.1")
                                               : phrase("%.1f", mean);
}

static void add_advantage(ui_brief *brief, const fray_forecast *forecast)
{
    const struct {
        const char *name;
        int32_t level;
    } terms[] = {{"+ weapon", forecast->weapon_bonus},
                 {"− cloak", forecast->cloak_bonus},
                 {"− range", forecast->range_penalty}};
    ui_phrase sum = phrase("attack %d − defense %d", forecast->attack, forecast->defense);
    for (size_t term = 0; term < SDL_arraysize(terms); term++)
        if (terms[term].level != 0)
            sum = phrase("%s %s %d", sum.text, terms[term].name, terms[term].level);
    add(brief, TONE_ADVANTAGE, sum.text);
}

static void add_strength(ui_brief *brief, const fray_forecast *forecast)
{
    const ui_phrase least = phrase_mean(forecast->min_damage);
    const ui_phrase most = phrase_mean(forecast->max_damage);
    add(brief, TONE_STRENGTH,
        phrase("%s shot%s of %s, %s %s", phrase_short_amount((double)forecast->shots).text,
               plural(forecast->shots),
               forecast->min_damage == forecast->max_damage
                   ? most.text
                   : phrase("%s–%s", least.text, most.text).text,
               brief->weapon->family == FRAY_FAMILY_BIOWEAPON ? "antidote" : "shield",
               phrase_mean(forecast->shield).text)
            .text);
}

static void add_results(ui_brief *brief, const fray_forecast *forecast,
                        const fray_stack_view *target)
{
    const char *about = forecast->exact ? "" : "~";
    const ui_phrase damage = phrase("%s%s damage", about, phrase_mean(forecast->damage).text);
    if (brief->spread.most > 0)
        add(brief, TONE_SPREAD,
            phrase("%s%s %s%s, %s", about, phrase_mean(forecast->mean_kills).text,
                   target->is_colony ? "base" : "kill", forecast->mean_kills == 1 ? "" : "s",
                   damage.text)
                .text);
    else if (forecast->damage > 0)
        add(brief, TONE_RESULT, phrase("%s, no kill likely", damage.text).text);
    if (forecast->population > 0)
        add(brief, TONE_RESULT,
            phrase("~%s population killed", phrase_mean(forecast->population).text).text);
}

static void add_weapon(ui_brief *brief, const fray_forecast *forecast,
                       const fray_stack_view *target)
{
    add_advantage(brief, forecast);
    add_strength(brief, forecast);
    if (!forecast->lands) {
        add(brief, TONE_FUTILE, "The salvo cannot land from here");
        return;
    }
    if (forecast->blocked && forecast->population == 0) {
        add(brief, TONE_FUTILE, "No shot can get through");
        return;
    }
    add_results(brief, forecast, target);
    if (forecast->can_be_outrun)
        add(brief, TONE_CAUTION, "The target can outrun the salvo");
    if (forecast->evade_chance > 0)
        add(brief, TONE_CAUTION,
            phrase("%.0f%% chance that it is all evaded", 100 * forecast->evade_chance).text);
    if (forecast->survival < 1)
        add(brief, TONE_CAUTION,
            phrase("Asteroids stop %.0f%% of it", 100 * (1 - forecast->survival)).text);
}

static void add_special(ui_brief *brief, const fray_forecast *forecast, const fray_view *view,
                        const ui_plan *plan)
{
    const fray_device device = brief->weapon->device;
    const uint32_t friends = plan_friends_in_blast(plan, view);
    if (forecast->blocked)
        add(brief, TONE_FUTILE,
            device == FRAY_DEVICE_REPULSOR ? "There is no room to push it" : "It cannot do harm");
    else if (device == FRAY_DEVICE_REPULSOR)
        add(brief, TONE_RESULT, "Pushes it back, after the guns");
    else if (device == FRAY_DEVICE_STASIS)
        add(brief, TONE_RESULT, "Freezes it, after the guns");
    else if (device == FRAY_DEVICE_DISSIPATOR)
        add(brief, TONE_RESULT, "Lowers its speed and defenses");
    else if (device == FRAY_DEVICE_NULLIFIER)
        add(brief, TONE_RESULT, "Lowers its attack and jamming");
    else
        add_results(brief, forecast, &view->stacks[plan->target]);
    if (device == FRAY_DEVICE_PULSAR && friends)
        add(brief, TONE_FUTILE,
            phrase("Also hits your %s", phrase_stacks(friends, view).text).text);
}

static int32_t toward(int32_t from, int32_t to, int32_t range)
{
    return SDL_clamp(from, to - range, to + range);
}

/* A bank that does not reach is forecast from the nearest square on which it would. */
static fray_aim aim_of(const fray_view *view, const ui_plan *plan, int32_t bank)
{
    const int32_t range = view->stacks[view->acting].banks[bank].range;
    const fray_square target = view->stacks[plan->target].at;
    return (fray_aim){view->acting,
                      {toward(plan->to.x, target.x, range), toward(plan->to.y, target.y, range)},
                      bank,
                      plan->target};
}

static void add_outlook(ui_brief *brief, const ui_outlook *outlook, const fray_view *view,
                        const ui_plan *plan)
{
    if (outlook->status != FRAY_OK) {
        add(brief, TONE_PLAIN,
            outlook->status == FRAY_WRONG_TARGET
                ? "Does not work on this target"
                : phrase_capital(fray_status_text(outlook->status)).text);
        return;
    }
    const fray_bank_view *bank = &view->stacks[view->acting].banks[outlook->aim.bank];
    if (fray_distance(outlook->aim.from, plan->to) > 0)
        add(brief, TONE_CAUTION,
            phrase("Too far. From %d square%s away:", bank->range, plural(bank->range)).text);
    if (!bank_is_special(bank) || outlook->forecast.hit_chance < 1)
        brief->hit_chance = outlook->forecast.hit_chance;
    brief->spread = outlook->spread;
    if (bank_is_special(bank))
        add_special(brief, &outlook->forecast, view, plan);
    else
        add_weapon(brief, &outlook->forecast, &view->stacks[plan->target]);
}

static int32_t list_banks(const fray_stack_view *stack, const ui_plan *plan,
                          int32_t banks[FRAY_MAX_BANKS])
{
    int32_t count = 0;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (plan->banks[bank])
            banks[count++] = bank;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (!plan->banks[bank] && stack->banks[bank].ready)
            banks[count++] = bank;
    return count;
}

void briefing_write(ui_briefing *briefing, ui_outlooks *outlooks, const fray_battle *battle,
                    const fray_view *view, const ui_plan *plan)
{
    const fray_stack_view *stack = &view->stacks[view->acting];
    int32_t banks[FRAY_MAX_BANKS] = {0};
    briefing->count = list_banks(stack, plan, banks);
    bool worked_hard = false;
    for (int index = 0; index < briefing->count; index++) {
        const fray_bank_view *bank = &stack->banks[banks[index]];
        const fray_aim aim = aim_of(view, plan, banks[index]);
        ui_brief *brief = &briefing->briefs[index];
        *brief = (ui_brief){.weapon = bank->weapon, .fires = plan->banks[aim.bank]};
        const bool hard = (int64_t)bank->count * stack->condition.count > LARGE_VOLLEY &&
                          !outlook_kept(outlooks, battle, &aim);
        if (hard && worked_hard) {
            add(brief, TONE_PLAIN, "Working it out…");
            outlooks->behind = true;
        } else {
            add_outlook(brief, outlook_now(outlooks, battle, &aim), view, plan);
        }
        worked_hard |= hard;
    }
}
