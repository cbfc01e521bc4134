ui_sources += files(
  'ai_job.c',
  'battle_snapshot.c',
  'bot_job.c',
  'live_odds.c',
  'odds_panel.c',
  'swing_text.c',
  'win_chance.c',
  'win_history.c',
)
