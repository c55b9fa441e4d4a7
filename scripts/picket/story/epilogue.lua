-- The text of Picket's ending, which depends on who survived.
local record_text = require("picket.story.wingman_record_text")

---@class EpiloguePassage
---@field text string
---@field speaker? string nil for narration
---@field about? string the pilot to spotlight in the wardroom

---@class EpilogueScene
---@field set "wreck"|"marker"|"way_home"|"wardroom"|"beacons"|"formation"|"portraits"
---@field music string
---@field passages EpiloguePassage[]
---@field pilot? PilotState the dead pilot, in a "marker" scene
---@field location? string where a mod's campaign ends

---@class EndingVariant
---@field title string
---@field music string for the way home
---@field way_home string {living} stands for their names
---@field control string what Control says as they land
---@field wardroom string
---@field patrol string

---@type table<"all"|"some"|"one"|"none", EndingVariant>
local ENDINGS = {
  all = {
    title = "All Present",
    music = "victory",
    way_home = "You fly the last leg to Anvil yourselves, five abreast, which is against regulations. "
      .. "The night side has left its lights on.",
    control = "Five out, five in. I have written it down, and I should like to look at it for a moment. "
      .. "Land when you please.",
    wardroom = "There are not enough chairs. There never were: you have been sitting on a crate since you came. "
      .. "It is a very good crate.",
    patrol = "The line is walked weekly again. It needs one ship. Five go.",
  },
  some = {
    title = "Close Formation",
    music = "title",
    way_home = "You fly the last leg to Anvil with {living}. Nobody closes up. It is harder to hold a formation "
      .. "round a gap, and you hold it all the way in.",
    control = "I have you all. That is to say, I have everyone who is coming. The deck is yours. Gently, please.",
    wardroom = "A steward comes to ask whether the wardroom still needs all of its chairs. He is told that it does.",
    patrol = "The line is walked weekly again. {living} come with you, though it needs only one ship.",
  },
  one = {
    title = "Section of Two",
    music = "lament",
    way_home = "You fly the last leg to Anvil with {living}. She has the whole sky to choose from, and stays so "
      .. "close that you can see her hands.",
    control = "Two of you. I had five bays made ready. It was not a mistake; I only didn't like to say. "
      .. "Come in, please.",
    wardroom = "The urn holds forty cups. The two of you get through it in about a week.",
    patrol = "The line is walked weekly again. You and {living} are meant to take turns, and both go every time.",
  },
  none = {
    title = "The Last Watch",
    music = "lament",
    way_home = "You fly the last leg to Anvil alone. There are bells on every channel. Twice you look to the side "
      .. "before turning, to leave room.",
    control = "Picket, Control. I have one on the plot. I'll stay on, if you don't mind. You needn't say anything.",
    wardroom = "The roster still has four names on it. You have the choice of any chair in the room, and you stand.",
    patrol = "The line is walked weekly again. There will be new pilots in the spring. Until then it is you.",
  },
}

---@class PilotEpilogue
---@field marker string {place} stands for where she died
---@field rest string if she came back as a revenant
---@field spared string if she did not
---@field chair string narration in the wardroom, if she is dead
---@field home string narration in the wardroom, if she lives
---@field says string her line after that
---@field alone string her line if she is the only survivor
---@field recording string narration, if she becomes the voice of Beacon 4

---@type table<string, PilotEpilogue>
local PILOT_EPILOGUES = {
  Vane = {
    marker = "Vane died at {place}. She had laid a good many markers, and had views on it. You set hers square "
      .. "to the sun, and say the name aloud.",
    rest = "Nothing sends her out now. It is the first time since the war that she has not been on watch.",
    spared = "The tender never got as far as her. Nothing will send her anywhere. She would have called that luck.",
    chair = "In Vane's jacket there is a letter to a Mrs Sayle, nine years in the writing. You post it as it is.",
    home = "Vane posts a letter that she began nine years ago. She walks to the mail room and back, and then "
      .. "has nothing to do, and does it.",
    says = "I used to think I'd been left over. It may be that I was just kept on. Drink your tea.",
    alone = "I know how this part goes, Picket. You get up, and it's Tuesday. I'll talk you round.",
    recording = "Beacon 4 needs a new voice. Vane laid it with Orrin, and was Four herself. She does it in one take.",
  },
  Ash = {
    marker = "Ash died at {place}. Her marker drifts a little ahead of where you put it. You let it.",
    rest = "Nothing sends her in first any more. The channel that had her jokes on it is only a channel.",
    spared = "She was still in the tender's queue when it stopped, and will not be sent. She always hated a queue.",
    chair = "Ash's book of debts turns up behind the urn. Everyone aboard is in it. Inside the cover she has "
      .. "written: NOT TO BE COLLECTED.",
    home = "Ash takes a week's leave and sleeps through it at her mother's. She comes back with a cake, and is "
      .. "pleasant to people for most of a day.",
    says = "I keep waiting to be angry, and it's like a stair that isn't there. Cut the cards. You still owe me.",
    alone = "I haven't got a joke. I've looked. Just stay there a bit, where I can see you.",
    recording = "Beacon 4 needs a new voice. Ash volunteers. The sixth take has nothing in it that has to be cut.",
  },
  Koto = {
    marker = "Koto died at {place}. The fitters make her marker themselves. They scrap two before they have one "
      .. "that she would have passed.",
    rest = "Nothing will repair her again. Her docket is closed with an old yard stamp, the one that takes a "
      .. "person to use.",
    spared = "It never started on her, and nothing will send her out. Every weld on what is left is her own.",
    chair = "Koto's wireless is on the shelf with its back off. Anyone could screw it on. It is dusted on Fridays.",
    home = "A piece of frame sixty comes in with the wreckage, with an apprentice's seam on it. Koto looks it over "
      .. "for a long time, and puts it in the scrap.",
    says = "There's a stop in it, halfway along, where I took a breath. Nine years, and it never ground that out.",
    alone = "I can't mend this, Picket. I've had a good look. I think that we just have to run it as it is.",
    recording = "Beacon 4 needs a new voice. Koto fits the recorder, says something to test it, and for once "
      .. "leaves a job at good enough.",
  },
  Bril = {
    marker = "Bril died at {place}. The marker has room for two dates. They look like a mistake, so close together.",
    rest = "Nothing sends her now. She is not out there asking how long it has been. It has stopped being any "
      .. "time at all.",
    spared = "It had no time to send her back. Whatever she said on the radio, she said only once, to you.",
    chair = "Bril's list of questions is in the lining of her spare helmet. The last one is whether you would like "
      .. "her seat, as it is out of the draught.",
    home = "Bril turns twenty. The cook does what he can. She is told that a new pilot is coming, "
      .. "and sits up all night making a list of answers.",
    says = "Is this it, then? Is this what it was for? It's all right, I'm not complaining. I like it.",
    alone = "I'll be the one who knows the names now, won't I? Test me. I want to be sure of them.",
    recording = "Beacon 4 needs a new voice. They ask Bril, who is about the age that Orrin was. She wants to know "
      .. "whether it's true before she will say it.",
  },
}

local ALL_WELL = "Kestrel Four. This is Ridge space. All's well."

---@param text string
---@param values table<string, string>
---@return string
local function fill(text, values)
  return (text:gsub("{(%l+)}", values))
end

---@param flags table
---@param bril_lives boolean
---@return EpilogueScene
local function wreck(flags, bril_lives)
  local passages = {
    { text = "What is left of the Providence takes four days to cool. Some of the cranes still have plates in them, "
      .. "held just short of where they were to go." },
    { text = "It asked to be recovered. The request is in order, and is filed. Nobody comes." },
    { text = flags.stores_freed
      and "The Halyard takes in the people from the lifeboats. Sool counts them down the gangway, and makes it "
        .. "forty-three. One of them is six, and waves at the wreck."
      or "The Halyard searches the wreck for lifeboats for six days, with every hatch open. On the seventh, Sool "
        .. "stops the count and rules a line under it." },
  }
  if flags.orla_lost then
    table.insert(passages, { text = "Nobody from the Saint Orla is found. " .. (bril_lives
      and "Bril flies the length of the wreck twice, slowly, with her lamp on. Then she says that she is ready."
      or "The receipt for them is, and it is correct.") })
  end
  table.insert(passages, { text = "The Tallow Hill goes home the long way, and stops where she has to." })
  return { set = "wreck", music = "lament", passages = passages }
end

---@param pilot PilotState
---@return EpilogueScene
local function marker(pilot)
  local own = PILOT_EPILOGUES[pilot.name]
  return { set = "marker", music = "lament", pilot = pilot, passages = {
    { text = fill(own.marker, { place = record_text.region(assert(pilot.death)) }), about = pilot.name },
    { text = pilot.returned and own.rest or own.spared, about = pilot.name },
  } }
end

---@return EpilogueScene
local function second_section()
  return { set = "marker", music = "lament", passages = {
    { text = "At Marrow, Vane lays a new marker for Dunn, Sayle and Orrin. There is nothing under it, and nothing "
      .. "will send them out again." },
    { text = "Second Section, Four. You're relieved. I have the watch.", speaker = "Vane" },
  } }
end

---@param flags table
---@param bril_lives boolean
---@return EpiloguePassage
local function saint_orla(flags, bril_lives)
  if flags.orla_lost then
    return { text = "The Saint Orla's mooring is empty, and the traffic still goes round it. " .. (bril_lives
      and "Bril shows her lights as she passes, once, about where Ward Six was."
      or "Control writes to Bril's mother about both of her children.") }
  end
  return { text = "The Saint Orla has every window lit. In the second row, Emmet is counting the ships in. "
    .. (bril_lives and "He gets to his sister's, and loses his place." or "He has been told. He counts them anyway.") }
end

---@param pilots PilotState[]
---@param ending EndingVariant
---@return EpilogueScene
local function wardroom(pilots, ending)
  local passages = { { text = ending.wardroom } }
  for _, pilot in ipairs(pilots) do
    passages[#passages + 1] = pilot.death and { text = PILOT_EPILOGUES[pilot.name].chair, about = pilot.name }
  end
  for _, pilot in ipairs(pilots) do
    local own, name = PILOT_EPILOGUES[pilot.name], pilot.name
    if not pilot.death then
      table.insert(passages, { text = own.home, about = name })
      table.insert(passages, { text = ending == ENDINGS.one and own.alone or own.says, speaker = name, about = name })
    end
  end
  if ending == ENDINGS.none then
    table.insert(passages, { text = "Late on, a tired man whom you have never seen off duty comes in with two mugs. "
      .. "He asks if he may stand there too. He says please." })
  end
  return { set = "wardroom", music = ending == ENDINGS.none and "lament" or "wardroom", passages = passages }
end

---@param living PilotState[]
---@param ending EndingVariant
---@return EpilogueScene
local function beacons(living, ending)
  local chosen = living[ending == ENDINGS.all and 1 or #living] -- the eldest, or else the youngest left
  local voice = chosen and chosen.name
  return { set = "beacons", music = "title", passages = {
    { text = fill(ending.patrol, { living = record_text.join_names(living) }) },
    { text = "One reads good. Two reads good. Three reads good. Nothing comes down the line but ice." },
    { text = voice and PILOT_EPILOGUES[voice].recording
      or "Beacon 4 needs a new voice, and there is nobody else to ask. It is eight words. It takes you most of "
        .. "an afternoon." },
    voice and { text = ALL_WELL, speaker = voice } or { text = "“" .. ALL_WELL .. "”" },
    { text = "Four reads good. Thank you, Picket. Come home, please.", speaker = "Control" },
  } }
end

---@param campaign Campaign
---@return EpilogueScene[] scenes
---@return string title of this ending
return function(campaign)
  local scenes, living, lives = {}, {}, {}
  for _, pilot in ipairs(campaign.pilots) do
    if pilot.death then
      table.insert(scenes, marker(pilot))
    else
      living[#living + 1], lives[pilot.name] = pilot, true
    end
  end
  table.insert(scenes, 1, wreck(campaign.flags, lives.Bril))
  local ending = ENDINGS[#living == #campaign.pilots and "all" or #living > 1 and "some" or #living == 1 and "one"
    or "none"]
  if ending == ENDINGS.all then
    table.insert(scenes, second_section())
  end
  table.insert(scenes, { set = "way_home", music = ending.music, passages = {
    { text = fill(ending.way_home, { living = record_text.join_names(living) }) },
    saint_orla(campaign.flags, lives.Bril),
    { text = ending.control, speaker = "Control" },
  } })
  table.insert(scenes, wardroom(campaign.pilots, ending))
  table.insert(scenes, beacons(living, ending))
  return scenes, ending.title
end
