// Reads gamepads, sticks and throttles through SDL, and detects the kind of each.
#include <SDL.h>

#include "base/maths.h"
#include "base/text.h"
#include "platform/event_handlers.h"
#include "platform/platform.h"

_Static_assert(KEY_OF_BUTTON(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) == GAMEPAD_RIGHT &&
                   (int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT == (int)RIGHT_TRIGGER &&
                   SDL_HAT_LEFT == 1 << HAT_LEFT,
               "buttons, axes and hats are in SDL's order");

static const float OFF_CENTRE = 0.5f;

typedef struct Controller {
    SDL_Joystick *joystick;
    SDL_GameController *gamepad; // NULL unless the device is read as a gamepad
} Controller;

static Controller controllers[MAX_DEVICES]; // indexed as in the DeviceRegistry

// If this fails, the game runs without controllers.
void platform_start_controllers(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void close_controller(Controller *controller) {
    if (controller->gamepad) {
        SDL_GameControllerClose(controller->gamepad);
    }
    SDL_JoystickClose(controller->joystick);
    *controller = (Controller){0};
}

void controllers_stop(void) {
    for (int device = 0; device < MAX_DEVICES; device++) {
        if (controllers[device].joystick) {
            close_controller(&controllers[device]);
            devices_disconnect(device);
        }
    }
}

static int find_device(SDL_JoystickID id) {
    for (int device = 0; device < MAX_DEVICES; device++) {
        SDL_Joystick *joystick = controllers[device].joystick;
        if (joystick && SDL_JoystickInstanceID(joystick) == id) {
            return device;
        }
    }
    return NO_DEVICE;
}

// Until an axis first reports, SDL gives its centre, which would be a half-pulled trigger.
static bool has_reported(Controller controller, int axis) {
    if (controller.gamepad) {
        SDL_GameControllerButtonBind bind =
            SDL_GameControllerGetBindForAxis(controller.gamepad, axis);
        if (bind.bindType != SDL_CONTROLLER_BINDTYPE_AXIS) {
            return true;
        }
        axis = bind.value.axis;
    }
    return SDL_JoystickGetAxisInitialState(controller.joystick, axis, NULL);
}

static float position_of(Controller controller, int axis) {
    Sint16 value = controller.gamepad ? SDL_GameControllerGetAxis(controller.gamepad, axis)
                                      : SDL_JoystickGetAxis(controller.joystick, axis);
    float position = maxf((float)value / SDL_JOYSTICK_AXIS_MAX, -1);
    return controller.gamepad && axis >= LEFT_TRIGGER ? 2 * position - 1 : position;
}

static DeviceLayout layout_of(Controller controller) {
    if (controller.gamepad) {
        SDL_GameControllerType type = SDL_GameControllerGetType(controller.gamepad);
        return (DeviceLayout){.axes = GAMEPAD_AXES,
                              .buttons = SDL_CONTROLLER_BUTTON_MAX,
                              .playstation = type == SDL_CONTROLLER_TYPE_PS3 ||
                                             type == SDL_CONTROLLER_TYPE_PS4 ||
                                             type == SDL_CONTROLLER_TYPE_PS5};
    }
    DeviceLayout layout = {.axes = clampi(SDL_JoystickNumAxes(controller.joystick), 0, MAX_AXES),
                           .buttons =
                               clampi(SDL_JoystickNumButtons(controller.joystick), 0, MAX_BUTTONS),
                           .hats = clampi(SDL_JoystickNumHats(controller.joystick), 0, MAX_HATS)};
    for (int axis = 0; axis < layout.axes; axis++) {
        layout.off_centre |= (uint32_t)(fabsf(position_of(controller, axis)) > OFF_CENTRE) << axis;
    }
    return layout;
}

static DeviceIdentity identity_of(SDL_Joystick *joystick) {
    DeviceIdentity identity = {0};
    const char *name = SDL_JoystickName(joystick);
    const char *serial = SDL_JoystickGetSerial(joystick);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), identity.guid, sizeof identity.guid);
    text_copy(identity.name, sizeof identity.name, name && *name ? name : "Controller");
    text_copy(identity.serial, sizeof identity.serial, serial ? serial : "");
    return identity;
}

// SDL knows only a few throttles by their type, so the rest are detected by name and layout.
static DeviceKind detect_kind(Controller controller, DeviceIdentity identity, DeviceLayout layout) {
    SDL_JoystickType type = SDL_JoystickGetType(controller.joystick);
    const char *name = SDL_strlwr(identity.name);
    if (controller.gamepad || type == SDL_JOYSTICK_TYPE_FLIGHT_STICK) {
        return controller.gamepad ? DEVICE_GAMEPAD : DEVICE_STICK;
    }
    if (type == SDL_JOYSTICK_TYPE_THROTTLE || SDL_strstr(name, "quadrant") ||
        (SDL_strstr(name, "throttle") && !SDL_strstr(name, "stick"))) {
        return DEVICE_THROTTLE;
    }
    if (type == SDL_JOYSTICK_TYPE_WHEEL || SDL_strstr(name, "pedal") ||
        SDL_strstr(name, "rudder") || layout.axes == 0 || layout.buttons == 0) {
        return DEVICE_OTHER;
    }
    bool springs_back = layout.axes >= 2 && !(layout.off_centre & 1);
    return springs_back ? DEVICE_STICK : DEVICE_THROTTLE;
}

static bool is_gamepad(int index) {
    SDL_JoystickType type = SDL_JoystickGetDeviceType(index);
    return SDL_IsGameController(index) && type != SDL_JOYSTICK_TYPE_FLIGHT_STICK &&
           type != SDL_JOYSTICK_TYPE_THROTTLE;
}

static void handle_added(Input *input, int index) {
    if (find_device(SDL_JoystickGetDeviceInstanceID(index)) != NO_DEVICE) {
        return;
    }
    Controller controller = {.joystick = SDL_JoystickOpen(index)};
    if (!controller.joystick) {
        return;
    }
    controller.gamepad = is_gamepad(index) ? SDL_GameControllerOpen(index) : NULL;
    SDL_JoystickUpdate(); // reads the positions of its levers and switches
    DeviceIdentity identity = identity_of(controller.joystick);
    DeviceLayout layout = layout_of(controller);
    int device = devices_connect(identity, detect_kind(controller, identity, layout), layout);
    if (device == NO_DEVICE) {
        close_controller(&controller);
        return;
    }
    controllers[device] = controller;
    for (int button = 0; button < layout.buttons; button++) {
        if (controller.gamepad ? SDL_GameControllerGetButton(controller.gamepad, button)
                               : SDL_JoystickGetButton(controller.joystick, button)) {
            input_set_already_down(input, device, KEY_OF_BUTTON(button));
        }
    }
}

static void handle_removed(Input *input, SDL_JoystickID id) {
    int device = find_device(id);
    if (device != NO_DEVICE) {
        close_controller(&controllers[device]);
        input_unplug(input, device);
    }
}

// SDL sends each of a gamepad's events a second time, as a joystick event. That copy is ignored.
static void handle_button(Input *input, SDL_JoystickID id, bool as_gamepad, int button, bool down) {
    int device = find_device(id);
    if (device != NO_DEVICE && (as_gamepad || !controllers[device].gamepad) &&
        button < MAX_BUTTONS) {
        input_device_key(input, device, KEY_OF_BUTTON(button), down);
    }
}

// `directions` has a bit for each HatDirection.
static void handle_hat(Input *input, SDL_JoystickID id, int hat, unsigned directions) {
    int device = find_device(id);
    if (device == NO_DEVICE || controllers[device].gamepad || hat >= MAX_HATS) {
        return;
    }
    for (HatDirection direction = 0; direction < HAT_DIRECTIONS; direction++) {
        input_device_key(input, device, KEY_OF_HAT(hat, direction), directions >> direction & 1);
    }
}

void controllers_handle_event(Input *input, const SDL_Event *event) {
    if (event->type == SDL_JOYDEVICEADDED) {
        handle_added(input, event->jdevice.which);
    } else if (event->type == SDL_JOYDEVICEREMOVED) {
        handle_removed(input, event->jdevice.which);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        SDL_ControllerButtonEvent button = event->cbutton;
        handle_button(input, button.which, true, button.button, button.state == SDL_PRESSED);
    } else if (event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP) {
        SDL_JoyButtonEvent button = event->jbutton;
        handle_button(input, button.which, false, button.button, button.state == SDL_PRESSED);
    } else if (event->type == SDL_JOYHATMOTION) {
        handle_hat(input, event->jhat.which, event->jhat.hat, event->jhat.value);
    }
}

void controllers_read_axes(Input *input) {
    for (int device = 0; device < MAX_DEVICES; device++) {
        Controller controller = controllers[device];
        // SDL centres the axes of a device that is being unplugged, which would move its lever.
        if (!controller.joystick || !SDL_JoystickGetAttached(controller.joystick)) {
            continue;
        }
        for (int axis = 0; axis < device_at(device)->layout.axes; axis++) {
            if (has_reported(controller, axis)) {
                input_device_axis(input, device, axis, position_of(controller, axis));
            }
        }
    }
}
