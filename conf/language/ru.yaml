code: ru
