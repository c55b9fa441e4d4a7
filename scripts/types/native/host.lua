---@meta native.host
-- engine/script/bind_host.c

local host = {}

---One press of a key or button: for each action, whether it means that. `by_axis` is true of a stick or trigger,
---and `with_shift_key` if either Shift is down.
---@alias Press table<string, boolean>

---@return Press[] presses of this frame, in order
function host.presses() end

---@param action string
---@return boolean
function host.held(action) end

---@alias EditingKey
---| "enter"|"tab"|"backspace"|"delete"|"left"|"right"|"home"|"end"|"up"|"down"|"page_up"|"page_down"
---| "rub_out_word"|"rub_out_line"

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
function host.spell_keys(text) end

---@param title string
function host.set_title(title) end

---@param captured? boolean
function host.capture_mouse(captured) end

---@param name string
function host.play_effect(name) end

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

function host.quit() end

return host
