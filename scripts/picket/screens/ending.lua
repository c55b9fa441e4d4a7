-- The ending: the epilogue's scenes one after another, and then its title.
local TitleText = require("lib.title_text")
local Pages = require("lib.paged_text")
local cinema = require("picket.ui.cinematic")
local ega = require("lib.ega")
local faces = require("picket.ui.portraits")
local host = require("native.host")
local ui = require("lib.ui")
local sets = require("picket.screens.ending_scenes")

local SPEECH = { x = 12, y = 150, width = 296, height = 36 }
local NARRATION = { x = 12, y = 152, width = 296, height = 36 }

---@param passage EpiloguePassage
---@return Pages
local function caption(passage)
  if passage.speaker then
    return Pages.new(faces.speeches({ { who = passage.speaker, text = passage.text } }), SPEECH)
  end
  return Pages.new({ { text = passage.text, color = ega.white } }, NARRATION)
end

---@param campaign Campaign
---@param scenes EpilogueScene[]
---@param title string
---@param go { onward: fun() }
---@return Screen
return function(campaign, scenes, title, go)
  local lettering = TitleText.new(title, 304)
  ---@type { scene: EpilogueScene, passage: EpiloguePassage }[]
  local beats = {}
  for _, scene in ipairs(scenes) do
    for _, passage in ipairs(scene.passages) do
      beats[#beats + 1] = { scene = scene, passage = passage }
    end
  end
  local number, time, beat_time = 0, 0, 0
  ---@type Painter, Pages
  local paint, pages

  ---@param wanted integer
  local function turn_to(wanted)
    local scene, before = beats[wanted].scene, beats[number] and beats[number].scene
    if scene ~= before then
      paint, time = sets[scene.set](campaign, scene), 0
    end
    if not before or scene.music ~= before.music then
      host.play_music(scene.music)
    end
    number, pages, beat_time = wanted, caption(beats[wanted].passage), 0
  end

  local function go_on()
    if number < #beats then
      turn_to(number + 1)
    else
      go.onward()
    end
  end

  turn_to(1)
  return {
    name = "ending",
    press = function(press)
      if press.back then
        go.onward()
      elseif press.menu_left then
        turn_to(math.max(number - 1, 1))
      else
        pages:press(press, go_on)
      end
    end,
    update = function(seconds)
      time, beat_time = time + seconds, beat_time + seconds
      pages:update(seconds)
    end,
    draw = function()
      paint(time, beats[number].passage)
      cinema.fade_in(time)
      if number == #beats then
        cinema.title("THE END", lettering, beat_time)
      end
      cinema.bars()
      pages:draw()
      ui.hint_bar("{key:accept}: go on      {key:menu_left}: go back      {key:back}: skip")
    end,
  }
end
