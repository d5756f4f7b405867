promptSignals:
  phrases: [upgrade next.js, upgrade nextjs, upgrading next.js, upgrading nextjs, update next.js, update nextjs,
    updating next.js, updating nextjs, bump next.js, bump nextjs, upgrade next and react, next to the latest,
    next to latest, next to v15, next to v16, next to version, next.js upgrade, nextjs upgrade, latest next.js,
    latest nextjs, newest next.js, newest nextjs, latest version of next, latest version of next.js,
    latest version of nextjs, next.js to the latest, nextjs to the latest, next.js up to date, next@latest, to next 15,
    to next 16, to next.js 15, to next.js 16, to nextjs 15, to nextjs 16, onto next 15, onto next 16, onto next.js 15,
    onto next.js 16, onto nextjs 15, onto nextjs 16, next 13 to 14, next 14 to 15, next 14 to 16, next 15 to 16,
    next.js 13 to 14, next.js 14 to 15, next.js 14 to 16, next.js 15 to 16, nextjs 13 to 14, nextjs 14 to 15,
    nextjs 14 to 16, nextjs 15 to 16, next to 15, next to 16, next.js to 15, next.js to 16, nextjs to 15, nextjs to 16,
    next from 13, next from 14, next from 15, next.js from 13, next.js from 14, next.js from 15, nextjs from 13,
    nextjs from 14, nextjs from 15, upgrade to next.js, update to next.js, to next 13, to next 14, to next.js 13,
    to next.js 14, next to 13, next to 14, next.js to 13, next.js to 14, to next v14, to next v15, to next v16]
  allOf: [[install, next 15], [install, next 16], [bump, next 15], [bump, next 16], [try, next 15], [try, next 16],
    [upgrade, next 15], [upgrade, next 16], [upgrade, next.js 15], [upgrade, next.js 16], [upgrade, nextjs 15],
    [upgrade, nextjs 16], [migrate, next 15], [migrate, next 16], [migrate, next.js 15], [migrate, next.js 16],
    [migrate, nextjs 15], [migrate, nextjs 16], [breaking change, next 15], [breaking change, next 16],
    [breaking change, next.js 15], [breaking change, next.js 16], [breaking change, nextjs 15],
    [breaking change, nextjs 16], [upgrade, next, major], [upgrade, framework, major], [upgrade, next, latest]]
  minScore: 4
  noneOf: [next 15 minutes, next 15 days, next 15 items, next 16 days, next 16 items, conference, the next version,
    the next release, next week, next month, next quarter, next year, next sprint, latest next-auth, latest next-intl]
retrieval:
  relatedSkills: [nextjs, turbopack, routing-middleware]
