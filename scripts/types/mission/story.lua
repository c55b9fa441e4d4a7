---@meta
-- Time, talk, music and the end.

---Mission time, which goes in ticks of 1/60 s.
---@return number seconds Since launch.
function now() end

---Only inside `run` or a task, as with all waiting. `wait(0)` waits one tick.
---@param seconds number
function wait(seconds) end

---Tries the condition at once, and then each tick.
---@param condition fun(): any
---@param timeout? number Seconds.
---@return boolean happened False if the timeout came first.
function wait_until(condition, timeout) end

---Waits until the objective ends, or the ship is no longer present.
---@param awaited Objective|Ship
---@param timeout? number Seconds.
---@return boolean? done False if the objective failed or was cancelled, and nil if the timeout came first.
function await(awaited, timeout) end

---Runs a function beside `run`, starting later in this tick. The mission does not wait for it to finish.
---@param work fun()
function task(work) end

---A ship or a wingman can speak while present. Any other name is always there.
---@alias Speaker Ship|string
---| "Control"
---| "Tender" # The enemy's voice
---| "Vane"
---| "Ash"
---| "Koto"
---| "Bril"

---`{ speaker, text }`, and any further pairs as stand-ins.
---@alias Line Speaker[]

---Queues a line and returns. When its turn comes, the first speaker who is still there says theirs.
---@param who Speaker
---@param text? string `{key:ACTION}` names a key. Left out for a revenant, it is something that she once said.
---@param ... Speaker Stand-ins: a speaker, her text, and so on.
function radio(who, text, ...) end

---True when nothing is on the air or waiting, as in `wait_until(radio_clear)`.
---@return boolean
function radio_clear() end

---Lines to fill silences: the next is said whenever the radio has been clear for nine seconds.
---@param lines? Line[] They replace any that are left.
function small_talk(lines) end

---A file in `assets/music/`, the game's or your own.
---@alias Tune string
---| "briefing"
---| "combat"
---| "finale"
---| "lament"
---| "patrol"
---| "revenants"
---| "title"
---| "victory"
---| "wardroom"
---| "causeway" # Causeway's
---| "erebus" # Causeway's
---| "halcyon" # Causeway's
---| "karst" # Causeway's
---| "moloch" # Causeway's
---| "nimbus" # Causeway's
---| "sere" # Causeway's
---| "sirocco" # Causeway's
---| "tenebra" # Causeway's
---| "vela" # Causeway's
---| "zarah" # Causeway's

---Plays a tune from the next bar line, in place of the game's choice.
---@param name? Tune Leave it out to hand the choice back.
function music(name) end

---Opens an entry in the dossier, if the mission is won.
---@param entry string A file in `assets/dossier/`.
function unlock(entry) end

---Reads a flag, or sets it if a value is given. A campaign keeps it if the mission is won.
---@param name string
---@param value? boolean|number|string
---@return any value Nil if no mission has set it.
function flag(name, value) end

---Ends the mission now, as a win.
function win() end

---Ends the mission now, as a loss.
---@param reason? string Shown to the player.
function lose(reason) end
