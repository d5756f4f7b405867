promptSignals:
  phrases:
    - serverless function
    - maxDuration
    - max duration
    - waitUntil
    - cold start
    - function timeout
    - function times out
    - function timed out
    - function is timing out
    - route times out
    - route is timing out
    - '504 gateway timeout'
    - task timed out after
    - function region
    - function memory
    - function size
    - preferredRegion
    - functionFailoverRegions
    - supportsCancellation
    - bunVersion
    - upgradeWebSocket
    - after the response is sent
    - after sending the response
    - after returning the response
    - read-only file system
    - EROFS
    - '4.5 mb'
    - '4.5mb'
    - payload too large
    - unzipped maximum size
    - maximum uncompressed size
    - function runtimes must have a valid version
    - websocket on vercel
    - express on vercel
    - fastapi on vercel
    - flask on vercel
    - vercel region
    - function duration
    - idle connection
    - active cpu
    - 504 timeout
    - 504 error
    - vercel lambda
    - lambda size
    - includeFiles
    - excludeFiles
    - getDeadline
    - outputFileTracingExcludes
    - VERCEL_ANALYZE_BUILD_OUTPUT
    - VERCEL_SUPPORT_LARGE_FUNCTIONS
  allOf:
    - [function, timeout]
    - [api, '504']
    - [function, region]
    - [serverless, connection]
    - [serverless, pool]
    - [websocket, vercel]
    - [background, response]
    - [api route, stream]
    - [too many connections, production]
  anyOf: [vercel, serverless, seconds, deployed, production, limit, database, endpoint]
  noneOf:
    - cloudflare worker
    - service worker
    - azure function
    - firebase function
    - supabase edge
    - puppeteer waitUntil
    - page.goto
    - webdriverio
excerpts:
  - topic: limits
    heading: Bundles
    phrases: [250 mb, 250mb, unzipped maximum size, function size, outputFileTracingExcludes]
  - topic: streaming-and-websockets
    heading: WebSockets
    phrases: [websocket, upgradeWebSocket, socket.io]
  - topic: streaming-and-websockets
    heading: Streaming
    phrases: [server sent events, sse]
  - topic: limits
    heading: Time
    phrases: [getDeadline]
    allOf: [[stop, before, time out], [stop, before, timeout]]
retrieval:
  aliases: [serverless functions, lambdas, fluid]
  entities:
    - waitUntil
    - attachDatabasePool
    - getDeadline
    - upgradeWebSocket
    - maxDuration
    - includeFiles
    - excludeFiles
    - VercelRequest
    - iad1
    - FUNCTION_INVOCATION_TIMEOUT
  intents:
    - let a handler run longer
    - finish work after responding
    - run code near the database
    - pool database connections
    - stream a response
    - serve WebSockets
    - shrink a function bundle
    - accept large request bodies
    - add a backend endpoint to a static site
    - cut cold starts
  examples:
    - the export endpoint dies after a while in production but finishes locally
    - let this handler run for ten minutes
    - report generation returns 504 for big accounts
    - answer the webhook immediately and do the processing afterwards
    - my fire and forget logging call never completes once deployed
    - 'respond first, then write the audit record in the background'
    - postgres says too many clients whenever traffic spikes
    - reuse the database connection between invocations
    - the first request after a quiet period takes seconds
    - our database is in frankfurt and every api call is slow
    - keep server code in the eu
    - run the backend in two regions with failover
    - stream progress to the browser with server-sent events
    - the response arrives all at once instead of chunk by chunk
    - can i host a socket.io server here
    - the websocket drops every five minutes
    - stop the upstream call when the client disconnects
    - posting a 10mb file to the endpoint gives 413
    - downloading the large csv fails in production only
    - writing a file to disk works locally and fails deployed
    - the template file is not found at runtime after deploying
    - my in-memory counter resets at random in production
    - 'one user''s data showed up in another user''s request through a module variable'
    - sqlite loses its data after each deploy
    - the handler runs out of memory resizing images
    - headless chrome makes the bundle too big to deploy
    - add a small backend endpoint to this static vite site
    - put a python endpoint in the api folder
    - host my express server without managing a machine
    - run the handlers on bun rather than node
    - how do i know how much time the invocation has left
    - too many open files under load
    - should i turn on fluid compute
    - set maxDuration for one route only
    - what are the vercel function limits on hobby
    - waitUntil or after in a next route
    - 'upgrade @vercel/functions to 4'
    - convert a VercelRequest handler to web request and response
    - '504 FUNCTION_INVOCATION_TIMEOUT'
    - 'TypeError: waitUntil can only be called with a Promise, got function'
    - 'The `functions` property cannot be used in conjunction with the `builds` property'
    - 'The pattern "api/*.ts" defined in `functions` doesn''t match any Serverless Functions'
    - 'Function Runtimes must have a valid version, for example `now-php@1.0.0`.'
    - upgradeWebSocket is not available in the current runtime environment
    - The Vercel Function is 300mb uncompressed which exceeds the maximum uncompressed size limit of 250mb
  counterExamples:
    - split this function into two smaller ones
    - write a function that formats currency
    - add jsdoc to the exported functions
    - raise the jest timeout for this test
    - add a region dropdown to the address form
    - make the heading size fluid
    - change the background colour of the hero
    - shorten the animation duration
    - add a zod schema to this endpoint
    - return 404 when the user is missing
    - rename the handler and update imports
    - describe how the code is organised
    - memoize this expensive function
  relatedSkills: [edge-runtime, cron-jobs, workflow, vercel-queues, runtime-cache, observability]
