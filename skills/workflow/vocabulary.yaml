promptSignals:
  phrases: [durable workflow, durable execution, durable function, durable agent, durable step, durable sleep, durable job,
    durable pipeline, resumable workflow, long running workflow, use workflow function, use step function, wdk, WorkflowAgent,
    withWorkflow, createHook, defineHook, resumeHook, getWritable, RetryableError, getStepMetadata, invalid workflow function,
    in workflow functions, workflow step retry, hook token, replay divergence, saga pattern, compensating step,
    survive restarts, survive a crash, survive a redeploy, survive redeploys, resume from the failed step,
    retry each step, retry only the failed step, sleep for days, pause the workflow, resume the workflow,
    step retry, step rerun, step status]
  allOf: [[workflow, durable], [workflow, sleep], [workflow, step, retry], [workflow, pause, resume], [workflow, FatalError],
    [workflow, wait, approval], [step, crash, resume], [wait, days, then, send], [pause, until, approves], [multi step, retry]]
  anyOf: [step, retry, resume, crash, days, survive, hook, background, email]
  noneOf: [github workflow, github action, gh workflow, ci workflow, git workflow, release workflow, deploy workflow,
    deployment workflow, workflow dispatch, workflow yml, workflow yaml, gitlab ci, circleci, temporal workflow,
    inngest function, cloudflare workflow, upstash workflow, durable object, azure, airflow, n8n, zapier, dapr, redux saga]
excerpts:
  - topic: agents
    heading: Progress without an agent
    phrases: [stream progress, report progress, progress updates]
  - topic: debugging
    heading: Tests
    phrases: [unit test, vitest, test a workflow, test the workflow, waitForHook, waitForSleep]
  - topic: debugging
    heading: Other hosts
    phrases: [self host, self hosted, self hosting, postgres world, world postgres, WORKFLOW_TARGET_WORLD]
  - topic: hooks
    heading: An approval with a deadline
    phrases: [wait for approval, human approval]
    allOf: [[hook, resume, route]]
retrieval:
  aliases: [workflow devkit, workflow sdk, wdk, durable execution]
  entities: [use workflow, use step, withWorkflow, sleep, createHook, defineHook, createWebhook, resumeHook, getRun, getWritable,
    FatalError, RetryableError, maxRetries, getStepMetadata, WorkflowAgent, DurableAgent, WorkflowChatTransport,
    WORKFLOW_TARGET_WORLD, MAX_EVENTS_EXCEEDED, REPLAY_DIVERGENCE, DEPLOYMENT_MISMATCH]
  intents:
    - run a multi-step process that survives crashes and deploys
    - retry one failed step without repeating the others
    - sleep for hours or days between steps
    - pause until a person approves
    - wait for an external callback
    - make an agent loop durable and resumable
    - undo earlier steps when a later one fails
    - stream progress from a background run
    - inspect or cancel a run
    - upgrade from workflow 4 to 5
  examples:
    - after signup send a welcome email, wait three days, then send tips if they haven't logged in
    - build a drip sequence that spans two weeks and stops when the user converts
    - hold the expense until a manager approves it, even if that takes a week
    - the import dies halfway and starts from zero, it should pick up where it left off
    - charge the card, reserve stock, book shipping, and undo the earlier ones if any fails
    - order fulfilment needs to keep going across redeploys
    - each stage of the video pipeline should retry on its own
    - don't redo the expensive transcription when only the summary stage fails
    - my research agent runs for 40 minutes and loses everything when the process restarts
    - pause the job until the kyc provider calls us back
    - escalate the ticket if nobody signs off within 48 hours
    - trial reminder on day 7 and day 13, downgrade on day 14, without a polling table
    - dunning flow that tries the payment again after 1, 3 and 7 days
    - checkpoint progress between stages so a crash doesn't lose work
    - provisioning a tenant takes six api calls and leaves a mess when one fails midway
    - orchestrate scrape then enrich then score with state kept between them
    - suspend until the contract is signed and then carry on
    - human review in the middle of the publishing pipeline, continue once an editor accepts
    - fan out 500 documents, wait for all of them, then merge results reliably
    - poll the render service every few minutes until it finishes, could be hours
    - abandoned cart nudge after an hour and another the next day, cancelled by checkout
    - account deletion with a 30 day grace period that the user can interrupt
    - long running process that outlives the request and can be resumed
    - the agent should wait overnight for my approval and continue its tool loop
    - customer got charged twice when a step was retried
    - stop retrying the step when the api says 404
    - back off for a minute when a step hits a 429
    - show live progress of each stage of a background run
    - what happens to sleeping runs when i ship new code
    - run is stuck in pending and no step ever executes
    - cancel all the runs that are still in flight
    - prevent two runs for the same order id
    - mutating the object inside a step has no effect outside it
    - turn this chain of awaits into something crash safe
    - spawn a child run per customer and collect the results
    - convert this route to use workflow and use step
    - replace DurableAgent with WorkflowAgent
    - upgrade the workflow package to v5
    - self host workflow sdk on postgres
    - test a workflow without waiting for the real sleep
    - move our inngest jobs to vercel workflow
    - '''start'' received an invalid workflow function'
    - Global "fetch" is unavailable in workflow functions
    - Cannot use Node.js module "fs" in workflow functions
    - Failed to serialize workflow arguments
    - Hook token is already in use by another workflow
    - Step is not registered in the current deployment
    - Timeout functions like "setTimeout" and "setInterval" are not supported in workflow functions
  counterExamples:
    - fix the github workflow so the tests run on pull requests
    - add a lint step to the ci workflow
    - the workflow run failed on the install step, rerun it
    - document our branching workflow in the readme
    - improve my local dev workflow
    - add a step to the signup wizard
    - make the multi step form remember its current step
    - draw a diagram of the approval workflow
    - add a pause and resume button to the audio player
    - write a sleep helper for the tests
    - retry the flaky test once
    - rename the workflow column to stage
    - write a custom react hook for the modal
    - add an approve button to the admin table
  relatedSkills: [vercel-queues, ai-sdk, vercel-functions, cron-jobs]
