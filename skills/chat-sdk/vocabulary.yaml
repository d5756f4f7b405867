promptSignals:
  phrases:
    - chat sdk
    - chat adapter
    - slack bot
    - slackbot
    - discord bot
    - telegram bot
    - teams bot
    - whatsapp bot
    - google chat bot
    - messenger bot
    - linear bot
    - bot for slack
    - bot for discord
    - bot for telegram
    - bot for teams
    - multi platform bot
    - cross platform bot
    - slack agent
    - slack slash command
    - slack modal
    - slack and teams bot
    - thread.subscribe
    - thread.post
    - could not acquire lock on thread
  allOf:
    - [bot, slack]
    - [bot, discord]
    - [bot, telegram]
    - [bot, microsoft teams]
    - [bot, whatsapp]
    - [bot, mention]
    - [bot, thread]
    - [slack, mention, reply]
    - [slash command, slack]
    - [slack, challenge]
  anyOf: [reply, respond, thread, channel, webhook, button, dm, stream,
    form, telegram, discord, url]
  noneOf:
    - bolt
    - discord.js
    - discord.py
    - telegraf
    - grammy
    - aiogram
    - botbuilder
    - sendbird
    - getstream
    - stream chat sdk
    - cometchat
    - twilio conversations
    - incoming webhook
excerpts:
  - topic: ai
    heading: Letting the model act in the workspace
    phrases: [createChatTools]
  - topic: events
    heading: A message that arrives while a handler runs
    phrases: [concurrency, LockError, debounce, overlapping messages]
    allOf: [[drop, message, while]]
  - topic: cards
    phrases: [modal, slash command, interactive card]
retrieval:
  aliases: [chat sdk, chat adapters, messaging platform bot]
  entities:
    - onNewMention
    - onSubscribedMessage
    - onDirectMessage
    - onSlashCommand
    - onAction
    - onModalSubmit
    - postEphemeral
    - toAiMessages
    - createChatTools
    - LockError
    - SLACK_SIGNING_SECRET
    - SLACK_BOT_TOKEN
  intents:
    - build a Slack bot
    - run one bot on several messaging platforms
    - reply to mentions and follow a thread
    - stream a model answer into a channel
    - post cards with buttons
    - handle slash commands and modals
    - receive bot webhooks on serverless
    - keep bot state across instances
  examples:
    - answer questions in slack when someone mentions us
    - 'one codebase for a bot on slack, teams and discord'
    - let customers talk to our assistant over whatsapp
    - bring the support agent to telegram
    - bot responds to the first mention and ignores follow ups in the thread
    - bot forgets which threads it was following after each deploy
    - slack gets a 200 but the bot never posts its reply in production
    - second message is ignored while the bot is still answering
    - 'people send three short texts in a row, reply once to all of them'
    - 'stream the llm''s answer into the slack thread as it''s written'
    - post an approval card with approve and reject buttons in the channel
    - 'handle a button click on the bot''s message'
    - add a /standup slash command
    - open a form dialog in slack to file a bug
    - 'validate the modal''s fields and show errors inline'
    - reply so only the person who asked can see it
    - have the bot dm a new teammate
    - react to an emoji by opening a ticket
    - give the model the earlier messages of the slack thread
    - post a daily digest to a channel from the bot
    - show a typing indicator while the bot thinks
    - 'bot''s bold text shows up as asterisks in slack'
    - discord bot sees slash commands but not normal messages
    - bot that replies to mentions in github pull request comments
    - respond to comments on linear issues as an agent
    - add google chat as another platform for the bot
    - remember which step of the onboarding questions each thread is on
    - install the bot into multiple slack workspaces with oauth
    - read files people upload to the bot
    - which scopes and event subscriptions does the slack app need
    - 'test the bot''s handlers without a real workspace'
    - let the agent post and react in channels by itself
    - 'only managers should be able to press the bot''s deploy button'
    - scaffold a chat sdk project
    - chat sdk with postgres state instead of redis
    - add the teams adapter
    - onNewMention stops firing after subscribe
    - jsx cards in chat sdk clash with react types
    - wire bot.webhooks into hono
    - write a custom chat adapter for our messenger
    - 'LockError: Could not acquire lock on thread. Another instance may be processing.'
    - 'No Chat singleton registered. Call chat.registerSingleton() first.'
    - 'Invalid JSX element: must be a Card element'
    - Invalid PostableMessage format
    - 'Tool call blocked: no conversation scope is available in this handler'
  counterExamples:
    - add a discord invite link to the footer
    - put a whatsapp share button on the product page
    - block bots in robots.txt
    - add a teams page to the dashboard
    - add a chat bubble icon to the header
    - 'support @mentions in comments'
    - add threads to the forum
    - open a modal when the card is clicked
    - write a slack message announcing the release
    - move the parsing to a worker thread
    - add a slash menu to the text editor
    - sign in with discord
  relatedSkills: [ai-sdk, vercel-storage, workflow, vercel-functions]
