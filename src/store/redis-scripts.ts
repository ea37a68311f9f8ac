import { createHash } from "node:crypto";
import { FORMAT_VERSION, HEAD_LENGTH, UNSTAMPED } from "./record.js";

export interface Script {
  readonly source: string;
  readonly sha: string;
}

function script(source: string): Script {
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}

/**
 * A table is a sorted set of "tie \1 member" by order, beside a hash from
 * member to "tie \1 text". A row comes back as member, order, stored, rank.
 */
const PAGE_FUNCTION: string = `
local function idOf(stored, member)
  return (string.match(stored, '^[^\\1]*') or '') .. '\\1' .. member
end
local function page(ranks, rows, offset, limit, member)
  local found, own = {}, {}
  if limit > 0 then
    local slice =
      redis.call('ZRANGE', ranks, offset, offset + limit - 1, 'WITHSCORES')
    for i = 1, #slice, 2 do
      local who = string.match(slice[i], '\\1(.*)$') or ''
      local stored = redis.call('HGET', rows, who) or ''
      found[#found + 1] = {who, slice[i + 1], stored, offset + #found + 1}
    end
  end
  local stored = redis.call('HGET', rows, member)
  local rank = stored and redis.call('ZRANK', ranks, idOf(stored, member))
  if rank then
    local order = redis.call('ZSCORE', ranks, idOf(stored, member))
    own[1] = {member, order, stored, rank + 1}
  end
  return {redis.call('ZCARD', ranks), found, own}
end`;

export const PAGE: Script = script(`${PAGE_FUNCTION}
return page(KEYS[1], KEYS[2], tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3])`);

/**
 * KEYS[1] is the scope's catalogue of tables. ARGV is a list of steps, each
 * its name and then its arguments; each step takes its keys in turn. Checks
 * come before any write, since Redis does not roll a script back.
 */
export const COMMIT: Script = script(`${PAGE_FUNCTION}
local keysUsed, argumentsUsed = 1, 0
local function key() keysUsed = keysUsed + 1 return KEYS[keysUsed] end
local function argument()
  argumentsUsed = argumentsUsed + 1
  return ARGV[argumentsUsed]
end
local function now() return redis.call('TIME')[1] * 1000 end
local steps = {}

function steps.expect()
  local record, stamp = key(), ''
  local head = redis.call('GETRANGE', record, 0, ${HEAD_LENGTH - 1})
  if head ~= '' or redis.call('EXISTS', record) == 1 then
    stamp = string.match(head, '^{"version":%d+,"sum":"([%d%l]+)","value":')
  end
  if (stamp or '${UNSTAMPED}') ~= argument() then return 'conflict' end
end

function steps.check()
  local stored = redis.call('HGET', key(), argument()) or ''
  local version = string.match(stored, '\\1{%s*"version":%s*(%d+)') or 0
  if tonumber(version) > ${FORMAT_VERSION} then return 'newer-row' end
end

function steps.put()
  local record, text, ttl = key(), argument(), argument()
  if ttl == '' then redis.call('SET', record, text)
  else redis.call('SET', record, text, 'PX', ttl) end
end

function steps.delete() redis.call('DEL', key()) end

function steps.rank()
  local ranks, rows, name, member = key(), key(), argument(), argument()
  local order, stored = tonumber(argument()), argument()
  local mode, ttl = argument(), argument()
  local old = redis.call('HGET', rows, member)
  local before = old and redis.call('ZSCORE', ranks, idOf(old, member))
  if before then
    if mode == 'best' and tonumber(before) <= order then return end
    if mode == 'sum' then order = order + before end
    redis.call('ZREM', ranks, idOf(old, member))
  end
  redis.call('ZADD', ranks, order, idOf(stored, member))
  redis.call('HSET', rows, member, stored)
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now() - 1000)
  redis.call('ZADD', KEYS[1], ttl == '' and 'inf' or now() + ttl, name)
  for _, part in ipairs({ranks, rows}) do
    if ttl == '' then redis.call('PERSIST', part)
    else redis.call('PEXPIRE', part, ttl) end
  end
end

function steps.unrank()
  local ranks, rows, name, member = key(), key(), argument(), argument()
  local old = redis.call('HGET', rows, member)
  if old then redis.call('ZREM', ranks, idOf(old, member)) end
  redis.call('HDEL', rows, member)
  if redis.call('EXISTS', rows) == 0 then redis.call('ZREM', KEYS[1], name) end
end

function steps.drop()
  redis.call('UNLINK', key(), key())
  redis.call('ZREM', KEYS[1], argument())
end

function steps.query()
  return page(key(), key(), argument() + 0, argument() + 0, argument())
end

while argumentsUsed < #ARGV do
  local result = steps[argument()]()
  if result then return result end
end
return 'done'`);
