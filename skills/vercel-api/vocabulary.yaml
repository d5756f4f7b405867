promptSignals:
  phrases:
    - vercel sdk
    - createMcpHandler
    - withMcpAuth
    - addProjectDomain
    - verifyProjectDomain
    - createProjectEnv
    - getDeployments
    - createDeployment
    - deployments api
    - deployment webhook
    - host an mcp server
    - deploy an mcp server
    - mcp server on vercel
    - domains programmatically
    - deployments programmatically
    - vercel programmatically
    - customers add their own domain
    - bring their own domain
    - build an mcp server
    - expose an mcp server
    - add an mcp server route
    - add an mcp endpoint
    - expose an mcp endpoint
    - mcp clients can
    - mcp on vercel
  allOf:
    - [vercel, api, deployment]
    - [vercel, api, project]
    - [vercel, api, domain]
    - [vercel, programmatically]
    - [vercel, mcp]
    - [tenant, custom domain]
    - [mcp server, route]
  anyOf: [token, list, script, rest, teamId, create, fetch]
  noneOf: [ai sdk, chat sdk, flags sdk,
    createMCPClient, connect to an mcp server, connect to the mcp server,
    our mcp client, an mcp client, my mcp client]
retrieval:
  aliases: [platform api, management api]
  entities:
    - '@vercel/sdk'
    - bearerToken
    - teamId
    - VercelError
    - pagination.next
    - createMcpHandler
    - registerTool
    - x-vercel-signature
  intents:
    - list deployments from code
    - add customer domains at run time
    - create projects automatically
    - manage variables across projects
    - page through API results
    - give an agent access to the account
    - receive deployment events
    - host an MCP server
  examples:
    - write a script that lists every deployment of the last month
    - build an internal dashboard showing deploy status for all our projects
    - let tenants connect their own domain from our settings page
    - 'check from code whether a customer''s domain is verified yet'
    - create a hosted project for each new customer automatically
    - publish generated files as a site from our backend
    - poll a deployment until it is ready from node
    - set the same variable on forty projects with a script
    - bulk delete previews older than ninety days
    - fetch build logs over http for our bot
    - 'export the team''s members and roles as json'
    - audit which of our projects still use an old node version
    - i only get the first twenty deployments back
    - my token works but team projects come back forbidden
    - handle the rate limit when looping over projects
    - make an access token limited to one project
    - notify our server whenever a deployment fails
    - verify the signature on deployment events
    - let my coding agent read our deployments and logs
    - connect cursor to our hosting account
    - 'expose our app''s actions as mcp tools'
    - add an mcp route to the next app
    - require a bearer token on our mcp server
    - 'our mcp server''s sse endpoint is gone after the upgrade'
    - does the mcp server still need redis
    - cancel queued builds from a script
    - trigger a rollback from our admin panel
    - find the deployment for a commit sha from python
    - call an endpoint that the cli has no command for
    - where do i find the team id for requests
    - which version prefix does the projects endpoint use
    - turn this platform request into a curl command
    - 'use @vercel/sdk to add a domain'
    - vercel rest api pagination
    - set up the vercel mcp server in claude code
    - scope vercel mcp to this project
    - upgrade mcp-handler to v2
    - 'replace @vercel/mcp-adapter'
    - vercel api with a json body
    - 'require of @vercel/sdk fails in commonjs'
    - api.vercel.com returns 403 NotAuthorizedForScope
    - '@vercel/sdk throws SDKValidationError'
    - VercelError statusCode 429 TooManyRequests
    - 'TypeError: server.tool is not a function'
    - token_user_scope_required
  counterExamples:
    - add a rest endpoint for todos
    - document our api with openapi
    - paginate the products list
    - call the weather api and show the result
    - add api key management for our users
    - generate a typed client for our backend
    - 'list the user''s projects in the sidebar'
    - handle the github webhook
    - add the playwright mcp to my editor
    - refresh the jwt when it expires
    - mock the api in tests
    - i never use that vercel thing
  relatedSkills: [vercel-cli, deployments-cicd, marketplace, observability]
