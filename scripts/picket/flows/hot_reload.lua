-- F5 in flight: replays the recorded controls with the edited files, and goes back only if the flight changes.
local progress_screen = require("picket.screens.reload_progress")
local screens = require("lib.screen_manager")
local ui = require("lib.ui")

local hot_reload = {}

local HALF_A_TICK = 0.5 / 60
local LEAD_SECONDS = 3 -- as in reload.c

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

---@param change ReloadChange
---@return string?
local function describe_event(change)
  local event = change.event
  local describe = event and EVENT_TEXT[event.kind]
  return event and describe and (change.event_is_gone and "Removed: " or "") .. describe(event)
end

---@param change ReloadChange
---@return string
local function describe_first_change(change)
  local event = describe_event(change)
  return ("First change at %s"):format(ui.format_time(change.at)) .. (event and ". " .. event or ".")
end

---@param progress ReloadProgress
---@param how ReloadRequest
---@param failure? string the error that the replay stopped before
---@return ReloadNotice
local function describe_reload(progress, how, failure)
  local flight, first = progress.flight_change, progress.first_change
  if flight then
    local cause = first or flight
    return { headline = ("Reloaded. The flight changes at %s."):format(ui.format_time(flight.at)),
      detail = cause.at // 1 < flight.at // 1 and describe_first_change(cause) or describe_event(cause) }
  elseif failure then
    return { headline = "Three seconds before the error.", detail = ui.strip_folders(failure) }
  elseif how.before_change then
    return { headline = "Just before the change.", detail = describe_first_change(how.before_change) }
  elseif first then
    return { headline = "Reloaded. You keep your place.", detail = describe_first_change(first) }
  end
  return { headline = "Reloaded. Nothing has changed so far." }
end

---@param sortie Sortie
---@param change ReloadChange
---@return string? name of a wingman whose death would be undone by going back to before the change
local function undone_death(sortie, change)
  for _, event in ipairs(sortie:events(0)) do
    local is_death = event.wingman or event.kind == "withdrawn"
    -- A change at time 0 leaves nothing of the old flight.
    if is_death and (change.at == 0 or event.t > math.max(change.at - LEAD_SECONDS, 0) + HALF_A_TICK) then
      return event.who
    end
  end
end

---@class ReloadRequest
---@field deaths_are_saved boolean
---@field before_the_error? boolean
---@field before_change? ReloadChange that an earlier reload found and did not go back for

---@class ReloadCallbacks
---@field reloaded fun(notice: ReloadNotice) the sortie has been replaced
---@field restart fun(notice: ReloadNotice) going back would undo a saved death
---@field cancel fun()

---If the edited files are broken, raises their error and leaves the old flight as it was.
---@param sortie Sortie
---@param how ReloadRequest
---@param go ReloadCallbacks
function hot_reload.begin(sortie, how, go)
  local failure = how.before_the_error and select(2, sortie:outcome()) or nil
  local before = failure and sortie:seconds() or how.before_change and how.before_change.at

  ---@param progress ReloadProgress
  local function finish(progress)
    sortie:finish_reload()
    local notice, first = describe_reload(progress, how, failure), progress.first_change
    notice.check_ahead = not failure and function()
      return require("native.checker").lint({ sortie:source() })
    end or nil
    local is_past = first and progress.goal > 0 and first.at <= progress.goal
    if first and is_past and not (how.deaths_are_saved and undone_death(sortie, first)) then
      notice.go_to_change = function()
        hot_reload.begin(sortie, { deaths_are_saved = how.deaths_are_saved, before_change = first }, go)
      end
    end
    go.reloaded(notice)
  end

  screens.show(progress_screen(sortie, before, {
    cancel = function()
      sortie:cancel_reload()
      go.cancel()
    end,
    done = function(progress)
      local change = progress.flight_change
      local dead = change and how.deaths_are_saved and undone_death(sortie, change)
      if progress.error then
        sortie:cancel_reload()
        error(progress.error, 0)
      elseif change and dead then
        go.restart({ headline = "Reloaded and restarted.",
          detail = ("The flight changes at %s, and going back to it would undo %s's death.")
            :format(ui.format_time(change.at), dead) })
      else
        finish(progress)
      end
    end,
  }))
end

return hot_reload
