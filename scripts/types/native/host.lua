---@meta native.host
-- engine/lua/bind_host.c

local host = {}

---One press of a key or button: for each action, whether it means that. `by_axis` is true of a stick or trigger,
---and `with_shift_key` and `with_control_key` if one is down and is not held for an action. Cmd counts as Ctrl.
---`label` is what is printed on the key, or with Ctrl the Latin letter that it stands for.
---@alias Press table<string, boolean>|{ label: string? }

---@return Press[] presses of this frame, in order
function host.presses() end

---@param action string
---@return boolean
function host.held(action) end

---@param action string
---@return number amount from 0 to 1; a key gives all
function host.pressure(action) end

---With text, puts it on the desktop's clipboard and says whether that worked. With none, gives what is there.
---@param text string
---@return boolean
---@overload fun(): string
function host.clipboard(text) end

---@alias EditingKey
---| "enter"|"tab"|"backspace"|"delete"|"left"|"right"|"home"|"end"|"up"|"down"|"page_up"|"page_down"
---| "delete_word"|"delete_line"

---@return { text?: string, key?: EditingKey }[] strokes of this frame, in order: a character or a key
function host.typed() end

---While it is on, only Esc and the function keys ask for actions.
---@param on? boolean
function host.set_typing(on) end

---@return number x, number y, boolean moved in this frame
function host.pointer() end

---Whether, in this frame, the window lost the focus or a controller was unplugged.
---@return "focus"|"controller"|nil
function host.interrupted() end

---Puts the name of its key in place of each {key:ACTION}.
---@param text string
---@return string
function host.expand_keys(text) end

---@param title string
function host.set_title(title) end

---@param captured? boolean
function host.capture_mouse(captured) end

---@param name string
function host.play_effect(name) end

---Keeps an effect sounding, and glides it to this manner, until `hush`.
---@param slot integer from 1 to 6
---@param name? string nil lets go
---@param gain? number
---@param bend? number semitones
---@param brightness? number
function host.hold_effect(slot, name, gain, bend, brightness) end

---@param name? string nil fades to silence
function host.play_music(name) end

---Reads every patch, effect and tune again. A mistake in one raises its error, and the old sounds stay.
function host.reload_sounds() end

---Stops the ship's own continuous sounds.
function host.hush() end

---@param music number 0 to 1
---@param effects number
function host.set_volumes(music, effects) end

---Whether the window fills the screen; given `on`, switches it first.
---@param on? boolean
---@return boolean
function host.full_screen(on) end

---Prints to standard error.
---@param message string
function host.complain(message) end

---@param failed boolean whether the game would exit with status 1
function host.set_failed(failed) end

---Whether the window has been asked to close, which it does after this frame; given `on`, switches that first.
---@param on? boolean
---@return boolean
function host.closing(on) end

---Exits without saving or asking. The screens call lib/quit.lua instead.
function host.quit() end

return host
