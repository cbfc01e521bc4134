ui_sources += files('articles.c', 'article_page.c', 'reference.c', 'rule_texts.c')
