-- Offers a campaign's suspended flight: where it was left or, if it was lost, at its checkpoints.
local CampaignFlight = require("picket.flows.campaign_flight")
local callback = require("lib.callback_with_args")
local checkpoint_items = require("picket.ui.checkpoint_items")
local flight_choice_screen = require("picket.screens.flight_choice")
local flight_launcher = require("picket.flows.flight_launcher")
local library = require("picket.films.library")
local list_checkpoints = require("picket.campaign.checkpoints")
local native_film = require("native.film")
local screens = require("lib.screen_manager")
local storage = require("native.storage")
local ui = require("lib.ui")

---@class ResumeCallbacks
---@field brief fun()
---@field back fun()
---@field checked fun(step: function): function wraps a step so that it first checks the save and the mods

---@param slot SaveSlot
---@param go ResumeCallbacks
---@param problem string
---@param has_film boolean
local function offer_fresh_start(slot, go, problem, has_film)
  go.back()
  local text = ("The flight cannot be resumed: %s.\nThe campaign is whole%s."):format(problem,
    has_film and ", and the flight's film is kept" or "")
  screens.push(flight_choice_screen, "NOT RESUMED", text, { { label = "Start the mission afresh",
    choose = go.checked(function()
      CampaignFlight.drop_suspended(slot, "named", "Unfinished flight " .. storage.timestamp())
      go.brief()
    end) } })
end

---@param path string
---@return Checkpoint[]? checkpoints, string? problem
local function read_checkpoints(path)
  local film, problem = native_film.open(path)
  if not film then
    return nil, problem
  end
  local checkpoints = list_checkpoints(film:events(), assert(native_film.summary(path)).seconds)
  film:close()
  return checkpoints
end

---@param slot SaveSlot whose campaign has a suspended flight
---@param title string
---@param request FlightRequest
---@param go ResumeCallbacks
return function(slot, title, request, go)
  local suspended = assert(slot.campaign.suspended)
  local path = library.find("suspended", suspended.film)
  if not path then
    return offer_fresh_start(slot, go, "its film is not on this computer", false)
  end
  local function fail(problem)
    offer_fresh_start(slot, go, problem, true)
  end
  local resume = go.checked(function(checkpoint)
    flight_launcher.launch_from_film(request, {
      path = path,
      seconds = checkpoint and checkpoint.t,
      headline = checkpoint and "Checkpoint: " .. checkpoint.name or "The flight is as you left it.",
      restart = assert(request.retry),
      fail = fail,
      cancel = go.back,
    })
  end)

  local items = { { label = "Resume at " .. ui.format_time(suspended.seconds), choose = callback(resume) } }
  if suspended.before_loss then
    local checkpoints, problem = read_checkpoints(path)
    if not checkpoints then
      return fail(problem)
    end
    items = checkpoint_items(checkpoints, resume)
  end
  items[#items + 1] = { label = "Start from the briefing", choose = go.brief }
  screens.push(flight_choice_screen, suspended.before_loss and "TRY AGAIN" or "FLIGHT IN PROGRESS", title, items)
end
