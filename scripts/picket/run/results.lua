-- What is kept of a run that has ended, and its place in the table of best runs.
local career = require("picket.campaign.career")
local record_text = require("picket.story.wingman_record_text")
local schema = require("lib.schema")

local results = {}

results.MAX_BEST = 10
results.MAX_SEED = 0x7fffffff -- the most that a saved file reads back as an integer

---@alias RunFate "home"|"died"|"lost"

---@class RunFilm
---@field name string among the films of runs
---@field sortie integer its number
---@field title string
---@field points? integer that the sortie added, once the script has said
---@field died? string the first wingman who died in it

---@class EndedRun
---@field score integer
---@field sorties integer
---@field kills integer
---@field seed integer
---@field ship? string
---@field store? string
---@field started string as from storage.timestamp
---@field callsign? string
---@field fate RunFate
---@field to_beat? integer
---@field at_stake? integer the score at the last launch, if it then fell
---@field survivors string[] of the wingmen who flew
---@field lost { name: string, epitaph: string }[]
---@field films RunFilm[]

local COUNT, OPTIONAL_TEXT = schema.integer(0), schema.optional(schema.text)

results.SEED = schema.integer(0, results.MAX_SEED)
results.FILMS = schema.list(schema.record({ name = schema.text, sortie = COUNT, title = schema.text,
  points = schema.optional(COUNT), died = OPTIONAL_TEXT }))
results.SCHEMA = schema.record({
  score = COUNT,
  sorties = COUNT,
  kills = COUNT,
  seed = results.SEED,
  ship = OPTIONAL_TEXT,
  store = OPTIONAL_TEXT,
  started = schema.text,
  callsign = schema.optional(schema.text_up_to(career.MAX_CALLSIGN)),
  fate = schema.one_of({ "home", "died", "lost" }),
  to_beat = schema.optional(COUNT),
  at_stake = schema.optional(COUNT),
  survivors = schema.list(schema.text),
  lost = schema.list(schema.record({ name = schema.text, epitaph = schema.text })),
  films = results.FILMS,
})

---@param films RunFilm[]
---@return RunFilm? film of the sortie that scored most
function results.best_film(films)
  local best
  for _, film in ipairs(films) do
    best = (film.points or 0) > (best and best.points or 0) and film or best
  end
  return best
end

---Takes the script's latest score. Keeps only the films of the best sortie, the last, and those with a death.
---@param run RunRecord
---@param score integer
function results.note_score(run, score)
  local last, kept = run.films[#run.films], {}
  if last and not last.points then
    last.points = math.max(score - run.score, 0)
  end
  local best = results.best_film(run.films)
  for _, film in ipairs(run.films) do
    kept[#kept + 1] = (film == last or film == best or film.died) and film or nil
  end
  run.score, run.films = score, kept
end

---@param campaign RunCampaign
---@param score integer
---@param fate RunFate
---@return EndedRun
function results.of(campaign, score, fate)
  local run, callsign, lost, survivors = campaign.run, campaign.career.callsign, {}, {}
  local at_stake = run.score > score and run.score or nil
  results.note_score(run, score)
  for _, pilot in ipairs(campaign.pilots) do
    local death = pilot.death
    lost[#lost + 1] = death and death.number > 0 and { name = pilot.name, epitaph = record_text.describe_death(death) }
      or nil
    survivors[#survivors + 1] = not death and pilot.sorties > 0 and pilot.name or nil
  end
  return { score = run.score, sorties = run.sorties, kills = campaign.kills, seed = run.seed, ship = run.ship,
    store = run.store, started = run.started, callsign = callsign ~= career.DEFAULT_CALLSIGN and callsign or nil,
    fate = fate, to_beat = run.to_beat, at_stake = at_stake, survivors = survivors, lost = lost, films = run.films }
end

---An equal score goes below the earlier one.
---@param best EndedRun[]
---@param result EndedRun
---@return integer? place nil if it is not good enough
function results.enter(best, result)
  local place = 1
  while best[place] and best[place].score >= result.score do
    place = place + 1
  end
  table.insert(best, place, result)
  best[results.MAX_BEST + 1] = nil
  return place <= results.MAX_BEST and place or nil
end

---@param best EndedRun[]
---@param seed integer
---@return integer? score the highest with that seed
function results.best_for_seed(best, seed)
  for _, result in ipairs(best) do
    if result.seed == seed then
      return result.score
    end
  end
end

return results
