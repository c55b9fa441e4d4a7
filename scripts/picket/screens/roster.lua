-- The roster: each pilot's service record. The backdrop shows the selected pilot's ship, wreck, revenant or marker.
local PagedText = require("lib.paged_text")
local backdrops = require("picket.ui.backdrops")
local cast = require("picket.campaign.cast")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local lazy = require("lib.lazy")
local portraits = require("picket.ui.portraits")
local record_text = require("picket.story.wingman_record_text")
local ui = require("lib.ui")

local CARD = { x = 3, y = 30, width = 171, height = 38, step = 39, per_page = 4 }
local NOTES = { x = 177, bottom = 185, width = 140, margin = 5, max_height = 94 }
local ROW, PARAGRAPH_GAP = 9, 4

---@param space SpaceView
---@param status PilotStatus
---@param hull string her own, or her revenant's
---@param scenery SceneryHulls
---@param yaw number the camera's
---@param time number
local function draw_ship(space, status, hull, scenery, yaw, time)
  local sway = math.sin(time * 0.4)
  if status == "returned" then
    space:hull(hull, 26, 14, 68, -14, yaw + 215, -20, 0.8)
  elseif status == "recoverable" then
    space:hull(hull, 36, 20, 96, 25 + time * 3, yaw + 230 + time * 5, 140 + time * 7, 0)
  elseif status == "released" then
    space:hull(scenery.marker, 215, 78, 385, 0, time * 4, 0, 0)
  else
    space:hull(scenery.base, 1500, 1350, 4600, 0, yaw + 250, 0, 0.6)
    space:hull(hull, 25, -3 + sway * 0.5, 68, -12, yaw + 238 + 8 * sway, -26 + 6 * sway, 0.8)
  end
end

---@param pilot PilotState
---@param about? string
---@param finish fun()
---@return PagedText, integer height
local function notes_on(pilot, about, finish)
  local paragraphs, death = {}, pilot.death
  if death then
    paragraphs[1] = { text = record_text.describe_death(death), color = ega.white }
    paragraphs[2] = death.last_words and { text = "“" .. death.last_words .. "”", color = ega.yellow }
  end
  table.insert(paragraphs, { text = about or "No remarks on file.", color = death and ega.grey or ega.white })
  local width, height = NOTES.width - 2 * NOTES.margin, -PARAGRAPH_GAP
  for _, paragraph in ipairs(paragraphs) do
    height = height + #draw.wrap(paragraph.text, width) * ROW + PARAGRAPH_GAP
  end
  height = math.min(height, NOTES.max_height)
  local box = { x = NOTES.x + NOTES.margin, y = NOTES.bottom - 3 - height, width = width, height = height }
  return PagedText.new(paragraphs, box, finish), height + 8
end

---@param pilot PilotState
---@param status PilotStatus
---@param y integer
---@param selected boolean
---@param time number
local function draw_card(pilot, status, y, selected, time)
  local left, right = CARD.x + portraits.SIDE + 6, CARD.x + CARD.width - 5
  local name = ui.truncate_code(pilot.name:upper(), 72)
  draw.tint(CARD.x, y, CARD.width, CARD.height, selected and 0x006 or ega.black, 0.75)
  draw.frame(CARD.x, y, CARD.width, CARD.height, selected and ega.light_cyan or ega.blue)
  portraits.draw_record(pilot.name, status, CARD.x + 1, y + 1, time)
  draw.text(record_text.STATUS[status], left, y + 27, portraits.STATUS_COLORS[status])
  if pilot.death then
    draw.rect(left - 2, y + 8, right - left + 4, 1, ega.light_red)
    draw.rect(left - 2, y + 19, right - left + 4, 1, ega.red)
  else
    local bar_x = left + math.max(32, draw.width(name) + 4)
    local bar_width = left + 80 - bar_x
    draw.rect(bar_x, y + 6, bar_width, 3, ega.dark_grey)
    draw.rect(bar_x, y + 6, bar_width * math.min(pilot.skill, 100) // 100, 3, ega.light_cyan)
  end
  -- Drawn over the strike-through lines and with no outline, so that the text stays readable.
  draw.plain_text(name, left, y + 4, ega.white)
  draw.plain_text("Skill " .. pilot.skill, right, y + 4, ega.white, "right")
  draw.plain_text(record_text.totals(pilot), left, y + 15, ega.grey)
end

---@param count integer
---@return integer?
local function card_under_pointer(count)
  local x, y = input.pointer()
  local card = math.floor((y - CARD.y) / CARD.step) + 1
  return x < CARD.x + CARD.width and card >= 1 and card <= count and card or nil
end

---@param campaign Campaign
---@param film_of fun(pilot: PilotState): fun()? returns what shows the film of her death, if there is one
---@param go { back: fun() }
---@return Screen
return function(campaign, film_of, go)
  local pilots, living = campaign.pilots, 0
  ---@type PilotStatus[]
  local statuses = {}
  for i, pilot in ipairs(pilots) do
    statuses[i] = record_text.status(pilot, campaign)
    living = living + (pilot.death and 0 or 1)
  end
  ---@type table<string, SpaceView>
  local space_views = lazy.cache(draw.space_view)
  local declared, selected, hidden = cast.read(), 1, 0 -- `hidden` cards have scrolled off the top
  ---@type PagedText, integer
  local notes, notes_height
  ---@type fun()?
  local watch_film

  ---@param card integer
  ---@return CastPilot
  local function entry_of(card)
    return cast.find(declared.pilots, pilots[card].name) or declared.pilots[1]
  end

  ---Starts the notes again after their last page.
  local function open_notes()
    notes, notes_height = notes_on(pilots[selected], entry_of(selected).about, open_notes)
    watch_film = film_of(pilots[selected])
  end

  ---@param card integer
  local function select_card(card)
    if card ~= selected then
      -- The neighbours stay in view, so that a pointer can reach every card.
      local above, below = math.max(card - 1, 1), math.min(card + 1, #pilots)
      selected, hidden = card, math.min(math.max(hidden, below - CARD.per_page), above - 1)
      open_notes()
      host.play_effect("menu_move")
    end
  end

  open_notes()
  return ui.screen({
    name = "roster",
    back = go.back,
    press = function(press)
      local row = press.click and card_under_pointer(math.min(#pilots, CARD.per_page))
      local card = row and hidden + row
      if press.menu_up or press.menu_down then
        select_card((selected - 1 + (press.menu_down and 1 or -1)) % #pilots + 1)
      elseif press.watch_film and watch_film then
        watch_film()
      elseif card and card ~= selected then
        select_card(card)
      else
        notes:press(press)
      end
    end,
    update = function(seconds)
      notes:update(seconds)
    end,
    draw = function(time)
      local status, death = statuses[selected], pilots[selected].death
      local location = status == "returned" and "sable_deep" or death and backdrops.location_of_death(death)
        or backdrops.HOME
      local pitch, yaw = backdrops.angles(location)
      space_views[location]:sky(pitch, yaw + 2 * math.sin(time * 0.06), 0, time)
      local hull = status == "returned" and declared.revenants.hull or entry_of(selected).hull
      draw_ship(space_views[location], status, hull, declared.scenery, yaw, time)
      ui.heading("ROSTER", "Service records", ("%d of %d on strength"):format(living, #pilots))
      for i = hidden + 1, math.min(#pilots, hidden + CARD.per_page) do
        draw_card(pilots[i], statuses[i], CARD.y + (i - hidden - 1) * CARD.step, i == selected, time)
      end
      if #pilots > CARD.per_page then
        local height = CARD.per_page * CARD.step - 1
        draw.rect(0, CARD.y, 2, height, ega.blue)
        draw.rect(0, CARD.y + height * hidden // #pilots, 2, height * CARD.per_page // #pilots, ega.light_cyan)
      end
      ui.panel(NOTES.x, NOTES.bottom - notes_height + 1, NOTES.width, notes_height)
      notes:draw()
      local more = notes:has_more() and "{key:accept}: more      " or ""
      local film = watch_film and "{key:watch_film}: film      " or ""
      ui.hint_bar("{key:menu_down}: next      " .. more .. film .. "{key:back}: back")
    end,
  })
end
