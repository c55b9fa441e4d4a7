-- F5 in flight: replays the recorded controls with the edited files, and stops just before the first change.
local progress_screen = require("picket.screens.reload_progress")
local screens = require("lib.screen_manager")
local ui = require("lib.ui")

local hot_reload = {}

local HALF_A_TICK = 0.5 / 60

---@type table<string, fun(event: table): string>
local EVENT_TEXT = {
  radio = function(event)
    return ("%s: %s"):format(event.who, event.text)
  end,
  objective = function(event)
    return event.state == "open" and event.text or ("%s (%s)"):format(event.text, event.state)
  end,
  spawn = function(event)
    return ("%s arrives"):format(event.who)
  end,
  destroyed = function(event)
    return ("%s is destroyed"):format(event.who)
  end,
  print = function(event)
    return "The script prints " .. event.text:sub(1, 200):gsub("\t", " ")
  end,
}

---@param progress ReloadProgress
---@param failure? string the error that the replay stopped before
---@return ReloadNotice
local function describe_reload(progress, failure)
  if failure and not progress.change then
    return { headline = "Three seconds before the error.", detail = ui.strip_folders(failure) }
  elseif not progress.change then
    return { headline = "Reloaded. Nothing has changed so far." }
  end
  local describe = progress.event and EVENT_TEXT[progress.event.kind]
  return {
    headline = ("Reloaded. The first change comes at %s."):format(ui.format_time(progress.change)),
    detail = describe and (progress.event_is_gone and "Removed: " or "") .. describe(progress.event --[[@as table]]),
  }
end

---@param sortie Sortie
---@param progress ReloadProgress
---@return string? name of a wingman whose death the replay would undo
local function undone_death(sortie, progress)
  -- A change at time 0 leaves nothing of the old flight.
  local last_kept = progress.change == 0 and -1 or progress.goal
  for _, event in ipairs(sortie:events(0)) do
    if event.wingman and event.t > last_kept + HALF_A_TICK then
      return event.who
    end
  end
end

---@class ReloadCallbacks
---@field reloaded fun(notice: ReloadNotice) the sortie is now just before the change
---@field restart fun(notice: ReloadNotice) going back would undo a saved death
---@field cancel fun()

---If the edited files are broken, raises their error and leaves the old flight as it was.
---@param sortie Sortie
---@param how { deaths_are_saved: boolean, before_the_error?: boolean }
---@param go ReloadCallbacks
function hot_reload.begin(sortie, how, go)
  local failure = how.before_the_error and select(2, sortie:outcome()) or nil
  screens.show(progress_screen(sortie, failure ~= nil, {
    cancel = function()
      sortie:cancel_reload()
      go.cancel()
    end,
    done = function(progress)
      local dead = how.deaths_are_saved and undone_death(sortie, progress)
      if progress.error then
        sortie:cancel_reload()
        error(progress.error, 0)
      elseif dead then
        go.restart({ headline = "Reloaded and restarted.",
          detail = ("The first change comes at %s, and going back to it would undo %s's death.")
            :format(ui.format_time(progress.change), dead) })
      else
        sortie:finish_reload()
        local notice = describe_reload(progress, failure)
        notice.check_ahead = not failure and function()
          return require("native.checker").lint(sortie:source())
        end or nil
        go.reloaded(notice)
      end
    end,
  }))
end

return hot_reload
