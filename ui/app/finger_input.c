#include "app/finger_input.h"

#include "app/app.h"

#define HOLD_SECONDS 0.45

/* A frame counts for this much at most, so that one slow frame cannot make a tap a hold. */
#define LONGEST_FRAME_SECONDS 0.15

/* How far a finger may slip and still tap, in the window's own units. */
enum { TAP_REACH = 10 };

/* SDL reports a trackpad's fingers too. It must not be asked about a device that it lacks. */
static bool is_on_a_screen(SDL_TouchID device)
{
    for (int index = 0; index < SDL_GetNumTouchDevices(); index++)
        if (SDL_GetTouchDevice(index) == device &&
            SDL_GetTouchDeviceType(device) != SDL_TOUCH_DEVICE_DIRECT)
            return false;
    return device != SDL_MOUSE_TOUCHID;
}

static void end_gesture(ui_gui *gui)
{
    gui->finger.gesture = GESTURE_NONE;
    gui->pointer = POINTER_NOWHERE;
    gui->held = (ui_box){0};
}

void finger_cancel(ui_gui *gui)
{
    if (gui->finger.gesture != GESTURE_NONE)
        end_gesture(gui);
    gui->finger.down_count = 0;
}

static void forget(ui_finger *finger, SDL_FingerID id)
{
    for (int index = 0; index < finger->down_count; index++)
        if (finger->down[index] == id)
            finger->down[index] = finger->down[--finger->down_count];
}

static void pass_at(ui_app *app, ui_vec place, ui_input_type type)
{
    app->gui.pointer = place;
    app_pass(app, (ui_input){.type = type});
}

/* A second finger cancels the first one's gesture, and starts none. */
static void put_down(ui_app *app, SDL_FingerID id, ui_vec place)
{
    ui_finger *finger = &app->gui.finger;
    end_gesture(&app->gui);
    forget(finger, id);
    if (finger->down_count < MAX_FINGERS)
        finger->down[finger->down_count++] = id;
    if (finger->down_count > 1)
        return;
    *finger = (ui_finger){.in_use = true,
                          .gesture = GESTURE_TAP,
                          .start = place,
                          .last = place,
                          .down_count = 1,
                          .down = {id}};
    pass_at(app, place, INPUT_FINGER);
}

static bool has_left_start(const ui_app *app, ui_vec place)
{
    const double distance = vec_length(vec_sub(place, app->gui.finger.start));
    return distance * app->gui.canvas->scale > TAP_REACH * app->density;
}

/* A finger that has rested on a list goes on to hover over its other rows. */
static void begin_moving(ui_app *app)
{
    ui_finger *finger = &app->gui.finger;
    if (finger->target.is_draggable) {
        finger->gesture = GESTURE_DRAG;
        pass_at(app, finger->start, INPUT_PRESS);
    } else if (finger->gesture == GESTURE_TAP) {
        finger->gesture = finger->target.scroll_area.h > 0 ? GESTURE_SCROLL : GESTURE_HOLD;
    }
}

static void move(ui_app *app, ui_vec place)
{
    ui_gui *gui = &app->gui;
    ui_finger *finger = &gui->finger;
    if ((finger->gesture == GESTURE_TAP || finger->gesture == GESTURE_HOLD) &&
        has_left_start(app, place))
        begin_moving(app);
    switch (finger->gesture) {
    case GESTURE_NONE:
    case GESTURE_TAP:
        return;
    case GESTURE_HOLD:
        gui->pointer = place;
        break;
    case GESTURE_DRAG:
        pass_at(app, place, INPUT_DRAG);
        break;
    case GESTURE_SCROLL:
        gui->pointer = POINTER_NOWHERE;
        app_pass(app, (ui_input){.type = INPUT_SCROLL, .distance = place.y - finger->last.y});
        break;
    }
    finger->last = place;
}

/* SDL has no event for a cancelled touch. One that ends away from where it began is no tap. */
static void lift(ui_app *app, SDL_FingerID id, ui_vec place)
{
    ui_finger *finger = &app->gui.finger;
    forget(finger, id);
    if (finger->gesture == GESTURE_NONE)
        return;
    const bool taps = finger->gesture == GESTURE_TAP && !has_left_start(app, place) &&
                      box_contains(canvas_bounds(app->gui.canvas), place);
    if (taps)
        pass_at(app, finger->start, INPUT_PRESS);
    if (taps || finger->gesture == GESTURE_DRAG)
        app_pass(app, (ui_input){.type = INPUT_RELEASE});
    end_gesture(&app->gui);
}

void finger_handle(ui_app *app, const SDL_TouchFingerEvent *event)
{
    if (!is_on_a_screen(event->touchId))
        return;
    const ui_finger *finger = &app->gui.finger;
    const ui_box window = canvas_bounds(app->gui.canvas);
    const ui_vec place = {(double)event->x * window.w, (double)event->y * window.h};
    if (event->type == SDL_FINGERDOWN)
        put_down(app, event->fingerId, place);
    else if (finger->gesture != GESTURE_NONE && event->fingerId != finger->down[0])
        return;
    else if (event->type == SDL_FINGERMOTION)
        move(app, place);
    else
        lift(app, event->fingerId, place);
}

void finger_update(ui_gui *gui, double seconds)
{
    ui_finger *finger = &gui->finger;
    if (finger->gesture != GESTURE_TAP)
        return;
    finger->seconds += lesser(seconds, LONGEST_FRAME_SECONDS);
    if (finger->seconds >= HOLD_SECONDS)
        finger->gesture = GESTURE_HOLD;
}
