promptSignals:
  phrases:
    - edge runtime
    - edge function
    - edge route
    - edge api route
    - edge handler
    - edge compatible
    - runtime edge
    - runtime to edge
    - experimental-edge
    - edge-light
    - edge bundle
    - run on the edge
    - run at the edge
    - edge or node
    - edge vs node
    - node vs edge
    - v8 isolate
    - preferredRegion
    - unstable_allowDynamic
    - dynamic code evaluation
    - EDGE_FUNCTION_INVOCATION_FAILED
    - EDGE_FUNCTION_INVOCATION_TIMEOUT
    - from edge to node
    - edge vm
    - vercel edge
    - switch to edge
    - move to edge
    - use edge runtime
    - edge compat
    - edge compatibility
    - disable edge
    - off the edge
    - deploy to the edge
  allOf:
    - [edge, runtime]
    - [edge, nodejs]
    - [edge, crypto]
    - [edge, unsupported, module]
    - [middleware, node, module]
    - [middleware, jsonwebtoken]
    - [middleware, bcrypt]
  anyOf: [fs, crypto, wasm, eval, module, migrate, deprecated, supported]
  noneOf: [supabase edge function, supabase function, netlify, cloudflare, deno deploy, microsoft edge, lambda edge,
    edge config, edge cache, edge network, edge middleware, edge request]
retrieval:
  aliases: [edge functions, edge vm, web standard runtime]
  entities: [EdgeRuntime, EdgeVM, crypto.subtle, WebAssembly.compile, preferredRegion, unstable_allowDynamic, AsyncLocalStorage]
  intents:
    - move a route from edge to node
    - choose a runtime for a handler
    - fix an unsupported node module
    - replace node crypto with web crypto
    - load webassembly without compiling a buffer
    - silence a dynamic evaluation error
    - test code in an edge sandbox
    - clear the runtime deprecation warning
  examples:
    - should this handler use edge or the default runtime
    - move all our edge routes back to node
    - the build warns that the runtime export is deprecated
    - can i read a file from disk in an edge route
    - jsonwebtoken blows up in middleware because crypto is missing
    - bcrypt will not load in middleware
    - the postgres driver cannot find net in this route
    - rewrite the hmac check with web crypto so it works without node
    - hash a token using only web standard apis
    - which node apis are missing in the isolate
    - a dependency uses eval and the middleware build fails
    - lodash trips the dynamic code check
    - import a wasm module in an edge handler
    - require is not defined in my route
    - make this library safe for runtimes without node builtins
    - run the tests in an environment with only web globals
    - emulate the edge sandbox locally
    - evaluate a script inside the edge vm
    - detect whether the code is running on edge or node
    - revalidation does nothing on the page that opts into edge
    - turning on cache components complains about the runtime export
    - do i need edge to stream a response
    - replace the region export on our routes
    - what replaces the old edge helpers package
    - our orm only fails in the routes marked edge
    - split the auth config so middleware does not import the database adapter
    - is async local storage available without node
    - the sdk imports node stream and will not bundle for middleware
    - switch middleware over to the node runtime
    - keep middleware on edge after upgrading
    - edge handler is slow because the database is far away
    - set up jest with the edge environment
    - vitest edge environment is missing globals
    - works in node but crashes once deployed to edge
    - is it worth putting the geolocation endpoint on edge
    - audit which routes still opt out of node
    - process.cwd is unavailable in this handler
    - native addon cannot load in the isolate
    - convert this fetch event listener to a normal handler
    - polyfill a node module for middleware
    - A Node.js module is loaded which is not supported in the Edge Runtime
    - A Node.js API is used which is not supported in the Edge Runtime
    - Dynamic Code Evaluation not allowed in Edge Runtime
    - middleware.ts uses the deprecated edge runtime. Migrate to the Node.js runtime
    - Route segment config runtime is not compatible with nextConfig.cacheComponents
  counterExamples:
    - handle the edge case where the list is empty
    - add tests for edge cases
    - the card touches the edge of the screen
    - layout is broken in the edge browser
    - draw an edge between two nodes in the graph
    - what is the runtime complexity of this loop
    - fix this runtime error in the parser
    - round the edges of the avatar
    - map the graphql edges to nodes
    - show crypto prices in the table
    - bump node in the dockerfile
    - make the banner run edge to edge
  relatedSkills: [routing-middleware, vercel-functions, nextjs]
