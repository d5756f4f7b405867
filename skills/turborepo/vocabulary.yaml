promptSignals:
  phrases: [turbo cache, turbo build, turbo dev, turbo watch, turbo task, turbo pipeline, turbo filter, full turbo, remote cache, remote caching, task graph, affected packages, only changed packages, packages that changed, rebuilds every package, rebuilds all packages, globalenv, passthroughenv, globaldependencies, persistent task, no output files found for task, monorepo build, monorepo cache, monorepo caching, monorepo ci, set up a monorepo, convert to a monorepo, internal package,
    TURBO_TEAM, TURBO_SCM_BASE, envMode]
  allOf: [[monorepo, cache], [monorepo, build], [monorepo, docker], [monorepo, shared], [turbo, cache], [turbo, env], [workspace, build order]]
  anyOf: [package, task, ci, slow, miss, changed, outputs, app]
  noneOf: [nx cloud, nx.json, nx affected, bazel, gradle, hotwire, turbo frame, turbo stream, 'use cache: remote']
excerpts:
  - topic: ci
    heading: Docker
    phrases: [turbo prune]
    allOf: [[prune, docker], [prune, dockerfile]]
  - topic: ci
    heading: Remote Cache
    phrases: [remote cache, remote caching, TURBO_TOKEN, TURBO_TEAM]
  - topic: ci
    heading: Only what changed
    phrases: [turbo-ignore, affected packages, changed packages, packages that changed]
retrieval:
  aliases: [turbo, monorepo task runner]
  entities: [dependsOn, outputs, inputs, passThroughEnv, globalEnv, TURBO_DEFAULT, TURBO_EXTENDS, TURBO_SCM_BASE, TURBO_TEAM, turbo query affected, envMode]
  intents:
    - order tasks across packages
    - cache build outputs
    - explain a cache miss
    - pass env vars to tasks
    - run only affected packages
    - share a cache with ci
    - prune a monorepo for docker
    - create a shared package
    - run several dev servers
    - upgrade from turbo 1
  examples:
    - build the ui package before the web app
    - every workspace rebuilds when i touch one file
    - only test the packages this pr touches
    - share build results between ci and our laptops
    - the build hits cache but dist is missing
    - why does this task never hit the cache
    - staging api url ended up in the production build from cache
    - the variable is set in ci but the package script cannot see it
    - editing the readme should not rebuild the package
    - changing .env does not invalidate the cached build
    - start the api whenever i start the web app in the workspace
    - run dev for just one app and its dependencies
    - rebuild libraries on change while the apps run
    - type check all workspaces in parallel
    - generate the prisma client before any package builds
    - make a docker image with only one app from the monorepo
    - any lockfile change busts the docker layer for every service
    - skip deploying the docs app when it did not change
    - ci thinks all packages changed
    - our monorepo pipeline takes twenty minutes
    - split this repo into apps and packages
    - move the shared components into a workspace package
    - should the shared library be compiled or export typescript
    - share one tsconfig across all the workspaces
    - one app needs different build outputs from the rest
    - run a root script as part of the task pipeline
    - show which tasks would run without running them
    - draw the dependency graph of the tasks
    - keep running other packages when one fails
    - never cache the deploy task
    - the local task cache is eating my disk
    - force a rebuild of all workspaces
    - let pull requests read the shared cache but not write
    - lint everything except the docs workspace
    - the root build script calls itself in a loop
    - upgrade turbo from 1 to 2
    - replace turbo-ignore
    - add turborepo to this pnpm workspace
    - move from lerna scripts to turbo
    - vercel warns that env vars are missing from turbo.json
    - Found pipeline field instead of tasks
    - no output files found for task web#build
    - Could not find task in project
    - Cyclic dependency detected between workspaces
    - web#dev is a persistent task and cannot be depended on
    - No package found with name in workspace
  counterExamples:
    - add lodash to the web package
    - fix the button in packages/ui
    - cache this function's result
    - add a task to the todo list
    - filter the table by status
    - switch the model to gpt-3.5-turbo
    - bump the package version
    - prune old git branches
    - rename the workspace in the settings page
    - fix the type error in apps/web
    - which users were affected
    - add a stage to the sales pipeline
  relatedSkills: [deployments-cicd, env-vars, next-forge]
