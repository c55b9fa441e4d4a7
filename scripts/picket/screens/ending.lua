-- Plays the ending's scenes one passage at a time, then shows the ending's title.
local PagedText = require("lib.paged_text")
local TitleText = require("lib.title_text")
local callback = require("lib.callback_with_args")
local cinematic = require("picket.ui.cinematic")
local ega = require("lib.ega")
local host = require("native.host")
local painters = require("picket.screens.ending_scenes")
local portraits = require("picket.ui.portraits")
local ui = require("lib.ui")

local SPEECH = { x = 12, y = 150, width = 296, height = 36 }
local NARRATION = { x = 12, y = 152, width = 296, height = 36 }

---@param passage EpiloguePassage
---@param finish fun()
---@return PagedText
local function caption(passage, finish)
  if passage.speaker then
    return PagedText.new(portraits.speeches({ { who = passage.speaker, text = passage.text } }), SPEECH, finish)
  end
  return PagedText.new({ { text = passage.text, color = ega.white } }, NARRATION, finish)
end

---@param campaign Campaign
---@param scenes EpilogueScene[]
---@param title string
---@param go { continue: fun() }
---@return Screen
return function(campaign, scenes, title, go)
  local title_text = TitleText.new(title, 304)
  ---@type { scene: EpilogueScene, passage: EpiloguePassage }[]
  local steps = {}
  for _, scene in ipairs(scenes) do
    for _, passage in ipairs(scene.passages) do
      steps[#steps + 1] = { scene = scene, passage = passage }
    end
  end
  local number, time, step_time = 0, 0, 0
  ---@type ScenePainter, PagedText
  local paint, pages

  ---@param wanted integer
  local function turn_to(wanted)
    local scene, before = steps[wanted].scene, steps[number] and steps[number].scene
    if scene ~= before then
      paint, time = painters[scene.set](campaign, scene), 0
    end
    if not before or scene.music ~= before.music then
      host.play_music(scene.music)
    end
    number, step_time = wanted, 0
    pages = caption(steps[wanted].passage, steps[wanted + 1] and callback(turn_to, wanted + 1) or go.continue)
  end

  turn_to(1)
  return ui.screen({
    name = "ending",
    back = go.continue,
    press = function(press)
      if press.menu_left then
        turn_to(math.max(number - 1, 1))
      else
        pages:press(press)
      end
    end,
    update = function(seconds)
      time, step_time = time + seconds, step_time + seconds
      pages:update(seconds)
    end,
    draw = function()
      paint(time, steps[number].passage)
      cinematic.fade_in(time)
      if number == #steps then
        cinematic.title("THE END", title_text, step_time)
      end
      cinematic.bars()
      pages:draw()
      ui.hint_bar("{key:accept}: next      {key:menu_left}: previous      {key:back}: skip")
    end,
  })
end
