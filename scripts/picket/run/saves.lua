-- Each run script has one file, with the run in progress and the table of best runs. So a single write ends a run and
-- enters it in the table.
local Campaign = require("picket.campaign.state")
local Store = require("lib.store")
local campaign_saves = require("picket.campaign.saves")
local library = require("picket.films.library")
local notices = require("lib.notices")
local results = require("picket.run.results")
local save_retry_queue = require("lib.save_retry_queue")
local schema = require("lib.schema")
local share_line = require("picket.run.share_line")

local VERSION = 1 -- the file holds a campaign, so raise this with a campaign's version
local PREFIX = "run-"

local COUNT, OPTIONAL_TEXT = schema.integer(0), schema.optional(schema.text)

local RUN = schema.record({
  script = schema.text,
  seed = results.SEED,
  ship = OPTIONAL_TEXT,
  store = OPTIONAL_TEXT,
  sorties = COUNT,
  is_lost = schema.boolean,
  choice = schema.optional(schema.record({ mission = schema.text, title = schema.text, kind = OPTIONAL_TEXT })),
  started = schema.text,
  score = COUNT,
  to_beat = schema.optional(COUNT),
  has_died = schema.optional(schema.boolean),
  films = results.FILMS,
})

---@type Schema
local function campaign_with_run(campaign, field)
  schema.record({ run = RUN }, true)(campaign, field)
  local rest = {}
  for key, value in pairs(campaign) do
    rest[key] = value
  end
  rest.run = nil
  campaign_saves.WITH_ANY_CAST(rest, field)
end

local FILE = schema.record({ title = schema.text, campaign = schema.optional(campaign_with_run),
  best = schema.list(results.SCHEMA) })

---@class RunSave
---@field title string the script's
---@field campaign? RunCampaign in progress
---@field best EndedRun[] from the highest
---@field store? Store nil if nothing is saved
---@field problem? string why its file cannot be opened
local RunSave = {}
RunSave.__index = RunSave

---@type table<string, RunSave> by file name
local opened = {}

---@param script string an id
---@param owner? string a mod's id
---@return string name of the file
function RunSave.name_for(script, owner)
  return PREFIX .. (owner and "mod-" .. owner .. "-" or "") .. share_line.word(script)
end

---@param name string
---@return boolean
function RunSave.is_name(name)
  return name:sub(1, #PREFIX) == PREFIX
end

---@param name string
---@return Store
function RunSave.new_store(name)
  return Store.new(name, VERSION, FILE)
end

---@param title string
---@return RunSave
function RunSave.in_memory(title)
  return setmetatable({ title = title, best = {} }, RunSave)
end

---@package
---@param stored table a file's contents
function RunSave:load(stored)
  self.best, self.campaign = stored.best, stored.campaign and Campaign.from(stored.campaign) --[[@as RunCampaign]]
end

---Reads the file again if something else has changed it. Progress that is not in the file is never replaced.
function RunSave:catch_up()
  local store = self.store
  if store and not save_retry_queue.has(store) and store:has_changed() then
    local fresh = RunSave.new_store(store.name)
    local stored = fresh:read()
    if stored then
      self.store = fresh
      self:load(stored)
    end
  end
end

---If the file is damaged or newer, the result has a `problem`, and saves nothing.
---@param name string
---@param title string
---@return RunSave
function RunSave.open(name, title)
  local save = opened[name]
  if not (save and save.store and save_retry_queue.has(save.store)) then
    local store = RunSave.new_store(name)
    local stored, problem = store:read()
    save = save and save.problem and problem and save or RunSave.in_memory(title)
    save.problem, save.store, opened[name] = problem, not problem and store or nil, save
    if stored then
      save:load(stored)
    end
  end
  return save
end

---@return table
function RunSave:contents()
  return { title = self.title, campaign = self.campaign, best = self.best }
end

---Keeps both this run and the file that is in its way.
---@private
---@return boolean is_saved
function RunSave:save_elsewhere()
  local old = assert(self.store)
  local backup = old:new_backup()
  if not backup:write(self:contents()) then
    return false
  end
  self.store = backup
  notices.warn(("Something else has changed %s.json. Both are kept: this run now saves as %s, which you can import "
    .. "under Options, Saves."):format(old.name, backup.name))
  return true
end

---On failure, shows a warning and keeps retrying.
---@return string? problem
function RunSave:write()
  local store = self.store
  if not store then
    return nil
  end
  local problem = save_retry_queue.write({
    store = store,
    is_progress = true,
    label = function()
      return self.title
    end,
    contents = function()
      return self:contents()
    end,
    save_elsewhere = function()
      return self:save_elsewhere()
    end,
  })
  if problem then
    notices.warn("NOT SAVED: " .. problem:gsub("%.$", "") .. ". Picket will keep trying.", store.name)
  end
  return problem
end

---Writes, and then removes the films that no run has any more.
---@return string? problem
function RunSave:write_and_tidy()
  local problem = self:write()
  if self.store and not save_retry_queue.list()[1] then
    library.remove_orphans("runs")
  end
  return problem
end

return RunSave
