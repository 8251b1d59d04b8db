def text_of(post):
    return "\n\n".join([post.title, *post.paragraphs])
