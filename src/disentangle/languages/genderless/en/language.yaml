code: en
name: English
