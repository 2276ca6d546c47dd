tavli_tests(computer_fevga
  SOURCES ../weights_test.cpp bear_off_test.cpp network_test.cpp opponent_test.cpp
  LIBRARIES tavli_computer)
