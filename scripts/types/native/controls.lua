---@meta native.controls
-- engine/lua/bind_controls.c. `device` is a Device's id. A chord is the name of a key, such as "space", "button_3"
-- or "axis_2_plus", with "shift+" before it if the shift action must be held.

local controls = {}

---@alias DeviceKind "keyboard"|"gamepad"|"stick"|"throttle"|"other"

---@class Device
---@field id integer its place in controls.devices(), where the keyboard and mouse come first
---@field kind DeviceKind
---@field name string
---@field guid string
---@field serial string
---@field twin integer from 1, among devices that are alike in all else
---@field axes integer
---@field hats integer
---@field connected boolean
---@field customised boolean
---@field in_use boolean it was the last to be pressed
---@field mouse_steers boolean

---@class AxisSettings
---@field invert boolean
---@field dead_zone number
---@field sensitivity number

---@class Axis: AxisSettings
---@field name string with "_plus", "_minus", "_rising" or "_falling" after it, it names a key
---@field label string
---@field position? number from -1 to 1, before its tuning, once it has reported

---@class KeyPress
---@field device integer
---@field key string
---@field shifted boolean

---@return table<string, "flight"|"road"|"editor"|"menus"|"everywhere"> scopes where each action works
function controls.actions() end

---@return Device[] devices plugged in, remembered, or seen since the game started
function controls.devices() end

---Finds a device, or adds it unplugged with its defaults.
---@param kind DeviceKind
---@param name string
---@param guid string
---@param serial string
---@param twin integer
---@param axes integer
---@return integer? device nil if there is no room
function controls.remember(kind, name, guid, serial, twin, axes) end

---Brings back its defaults: those of `kind`, or else of what it was first taken for.
---@param device integer
---@param kind? DeviceKind a stick, a throttle and an "other" can each become another
function controls.reset(device, kind) end

---@param kind DeviceKind
---@param chord string
---@return boolean
function controls.knows(kind, chord) end

---@param device integer
---@param action string
---@return string[] chords
function controls.bound(device, action) end

---Whether the action's binding changes with the other devices that are plugged in, and so must not be saved.
---@param device integer
---@param action string
---@return boolean
function controls.is_guessed(device, action) end

---@param device integer
---@param action string
---@return string[] chords that it has by default
function controls.usual(device, action) end

---Replaces the action's chords on this device.
---@param device integer
---@param action string
---@param ... string at most three
function controls.bind(device, action, ...) end

---@param device integer
---@param chord string
---@return string
function controls.label(device, chord) end

---@param device integer
---@param action string
---@return string? label of a key that asks for it whatever is bound
function controls.fixed_label(device, action) end

---@param device integer
---@param chord string
---@return table<string, true> actions what its key asks for whatever is bound
function controls.fixed_actions(device, chord) end

---@param device integer
---@param axis integer
---@return Axis
function controls.axis(device, axis) end

---@param device integer
---@param axis integer
---@param invert boolean
---@param dead_zone number
---@param sensitivity number
function controls.tune(device, axis, invert, dead_zone, sensitivity) end

---@param device integer
---@param chord string one way of an axis
---@param position number
---@return number pressure from 0 to 1, after its tuning
function controls.pressure(device, chord, position) end

---@param steers boolean
function controls.steer_by_mouse(steers) end

---Where this frame's motion would leave the mouse's stick, and what it would ask for there.
---@param x number
---@param y number
---@return number x, number y, number response_x, number response_y
function controls.move_mouse_stick(x, y) end

---Makes the next frame's presses ask for nothing, and gives this frame's if they were treated so. Axes are left out.
---@return KeyPress[] presses, boolean shift_held
function controls.listen() end

return controls
