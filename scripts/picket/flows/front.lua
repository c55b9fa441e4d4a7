-- The title, and what leads off it.
local Campaign = require("picket.campaign")
local attract_screen = require("picket.screens.attract")
local credits_screen = require("picket.screens.credits")
local director = require("picket.director")
local errands = require("picket.flows.errands")
local flying = require("picket.flows.flying")
local home = require("picket.flows.home")
local host = require("native.host")
local options = require("picket.options")
local saves = require("picket.saves")
local slots_screen = require("picket.screens.slots")
local title_screen = require("picket.screens.title")

local front = {}

---@param slot Slot
local function resume(slot)
  options.set("last_slot", slot.number)
  home.enter(slot, front.title)
end

---@param slot Slot
local function begin(slot)
  slot.campaign = Campaign.new()
  saves.write(slot)
  resume(slot)
end

local function choose_slot()
  director.arrive(choose_slot, front.title)
  local slots = {}
  for number = 1, saves.SLOTS do
    slots[number] = saves.open(number)
  end
  director.show(slots_screen(slots, options.get("last_slot"), {
    back = front.title,
    resume = resume,
    begin = begin,
    start_over = function(slot)
      errands.confirm({ text = ("Start campaign %d over? Its missions, roster and dossier will be erased for good.")
        :format(slot.number), yes = "Erase it", no = "Keep it" }, function()
        begin(slot)
      end)
    end,
  }))
end

local function attract()
  director.show(attract_screen(flying.open("attract", {}, "ace"), front.title))
end

function front.title()
  director.arrive(front.title, host.quit)
  host.play_music("title")
  director.show(title_screen({
    campaign = choose_slot,
    manual = errands.manual,
    options = errands.options,
    credits = function()
      director.visit(function(go)
        return credits_screen(nil, go)
      end)
    end,
    quit = errands.quit,
    attract = attract,
  }))
end

return front
