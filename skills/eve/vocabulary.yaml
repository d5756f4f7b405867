promptSignals:
  noneOf: [eve online]
excerpts:
  - topic: agent-files
    heading: A schedule
    phrases: [defineSchedule, eve schedule]
    allOf: [[eve, every weekday], [eve, every morning], [eve, every day], [eve, daily]]
  - topic: agent-files
    heading: A tool that needs approval
    allOf: [[tool, approval], [tool, approve], [tool, approving]]
retrieval:
  relatedSkills: [ai-sdk, ai-gateway, workflow, vercel-connect]
