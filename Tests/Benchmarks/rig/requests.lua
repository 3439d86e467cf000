-- A wrk script that picks tokens uniformly from those that population.sql inserted. Arguments: request type, device
-- count, seed, and "check" to validate every response.

local devices

local function pick_token()
    return string.format("amd_%064d", math.random(devices))
end

-- A correct response matches `success_pattern` once per token. A request type without `body` sends its token in the
-- Authorization header, as a gateway does.
local request_types = {
    single = {
        path = "/v1/tokens/validate", tokens = 1, success_pattern = '"valid":true',
        body = function() return '{"token":"' .. pick_token() .. '"}' end,
    },
    batch = {
        path = "/v1/tokens/validate-batch", tokens = 100, success_pattern = '"valid":true',
        body = function()
            local tokens = {}
            for index = 1, 100 do tokens[index] = pick_token() end
            return '{"tokens":["' .. table.concat(tokens, '","') .. '"]}'
        end,
    },
    introspection = {
        path = "/oauth/introspect", type = "application/x-www-form-urlencoded", tokens = 1,
        success_pattern = '"active": ?true',
        body = function() return "token=" .. pick_token() end,
    },
    auth = { path = "/v1/auth", tokens = 1, success_pattern = "^full$" },
    -- For HAProxy's jwt_verify. SERVICE_KEY holds the JWT.
    RS256 = { path = "/RS256", sends_jwt = true, tokens = 1, success_pattern = "^full$" },
    ES256 = { path = "/ES256", sends_jwt = true, tokens = 1, success_pattern = "^full$" },
}

local threads = {}
invalid_responses = 0

function setup(thread)
    table.insert(threads, thread)
end

function init(arguments)
    local request_type = request_types[arguments[1]]
    devices = tonumber(arguments[2])
    math.randomseed(tonumber(arguments[3]))

    -- All bodies of a request type have the same length, so the headers are formatted once. This matters because wrk
    -- shares the CPU with the server.
    local key = os.getenv("SERVICE_KEY")
    if request_type.body then
        local sample = request_type.body()
        local headers = { Authorization = "Bearer " .. key, ["Content-Type"] = request_type.type or "application/json" }
        local prefix = wrk.format("POST", request_type.path, headers, sample):sub(1, -#sample - 1)
        request = function() return prefix .. request_type.body() end
    elseif request_type.sends_jwt then
        local text = wrk.format("GET", request_type.path, { Authorization = "Bearer " .. key })
        request = function() return text end
    else
        local headers = {
            ["X-Airmail-Service-Key"] = key, ["X-Airmail-Client-Timestamp"] = os.time(), ["X-Forwarded-Method"] = "POST",
        }
        local prefix = wrk.format("GET", request_type.path, headers):sub(1, -3) .. "Authorization: Bearer "
        request = function() return prefix .. pick_token() .. "\r\n\r\n" end
    end

    if arguments[4] == "check" then
        response = function(_, headers, body)
            -- HAProxy sends header names in lower case.
            local access = headers["X-Airmail-Access"] or headers["x-airmail-access"]
            local _, count = (access or body):gsub(request_type.success_pattern, "")
            if count ~= request_type.tokens then invalid_responses = invalid_responses + 1 end
        end
    end
end

function done(summary, latency)
    local failures = 0
    for _, count in pairs(summary.errors) do failures = failures + count end
    for _, thread in ipairs(threads) do failures = failures + thread:get("invalid_responses") end
    print(string.format(
        '{"requests":%d,"seconds":%f,"failures":%d,"median_ms":%f,"p99_ms":%f}', summary.requests,
        summary.duration / 1e6, failures, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3))
end
