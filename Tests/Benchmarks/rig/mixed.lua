-- A wrk script that mixes valid and invalid requests. Arguments: "public" or "internal", device count, seed.

local devices, kinds

local function pick_token()
    return string.format("amd_%064d", math.random(devices))
end

local function make_random_text()
    return string.format("%010d%010d%010d", math.random(1e9), math.random(1e9), math.random(1e9))
end

local function format_device_request(method, path, body, credential)
    return wrk.format(method, path, {
        Authorization = "Bearer " .. (credential or pick_token()),
        ["X-Airmail-Client-Timestamp"] = os.time(),
        ["Idempotency-Key"] = method == "POST" and make_random_text() or nil,
    }, body)
end

local function format_service_request(method, path, body)
    return wrk.format(method, path, { Authorization = "Bearer " .. os.getenv("SERVICE_KEY") }, body)
end

-- Each entry has the expected status and a function that builds the request.
local listeners = {
    public = {
        { 200, function() return format_device_request("GET", "/v1/account") end },
        { 200, function() return format_device_request("GET", "/v1/devices") end },
        { 200, function() return format_device_request("GET", "/v1/time") end },
        { 201, function()
            return format_device_request("POST", "/v1/accounts", '{"device_name":"' .. make_random_text() .. '"}')
        end },
        { 400, function() return format_device_request("POST", "/v1/accounts", '{"device_name":') end },
        { 401, function() return format_device_request("GET", "/v1/account", nil, "amd_" .. make_random_text()) end },
        { 404, function() return format_device_request("GET", "/" .. make_random_text()) end },
        { 418, function() return wrk.format("GET", "/v1/account") end },
    },
    internal = {
        { 200, function()
            return format_service_request("POST", "/v1/tokens/validate", '{"token":"' .. pick_token() .. '"}')
        end },
        { 200, function()
            return format_service_request(
                "POST", "/v1/tokens/validate-batch", '{"tokens":["' .. pick_token() .. '","unknown"]}')
        end },
        { 200, function() return format_service_request("POST", "/oauth/introspect", "token=" .. pick_token()) end },
        { 200, function()
            return wrk.format("GET", "/v1/auth?clock=skip", {
                Authorization = "Bearer " .. pick_token(), ["X-Airmail-Service-Key"] = os.getenv("SERVICE_KEY"),
            })
        end },
        { 401, function() return wrk.format("POST", "/v1/tokens/validate", {}, '{"token":"any"}') end },
    },
}

local threads, outstanding, index = {}, {}, 0
-- The number of responses whose status no outstanding request expected.
invalid_responses = 0

function setup(thread)
    table.insert(threads, thread)
end

function init(arguments)
    kinds, devices = listeners[arguments[1]], tonumber(arguments[2])
    math.randomseed(tonumber(arguments[3]))
end

function request()
    index = index % #kinds + 1
    local status, make = unpack(kinds[index])
    outstanding[status] = (outstanding[status] or 0) + 1
    return make()
end

function response(status)
    outstanding[status] = (outstanding[status] or 0) - 1
    if outstanding[status] < 0 then invalid_responses = invalid_responses + 1 end
end

function done(summary)
    local errors = summary.errors
    local failures = errors.connect + errors.read + errors.write + threads[1]:get("invalid_responses")
    print(string.format('{"requests":%d,"failures":%d}', summary.requests, failures))
end
