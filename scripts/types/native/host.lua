---@meta native.host
-- engine/script/bind_host.c

local host = {}

---One press of a key or button: for each action, whether it means that.
---@alias Press table<string, boolean>

---@return Press[] presses of this frame, in order
function host.presses() end

---@return number x, number y, boolean moved in this frame
function host.pointer() end

---@return boolean
function host.focus_lost() end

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

---Prints an error to the terminal. The game exits with status 1 unless a call with nil clears it.
---@param message? string
function host.set_failure(message) end

function host.quit() end

return host
