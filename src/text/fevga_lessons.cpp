#include "text/lesson.hpp"

namespace tavli::text {
namespace fevga_course {
namespace {

using control::OtherTurns;
using Topic = Lesson::Topic;

Lesson direction() {
  return {
      .id = "fevga-direction",
      .topic = Topic::rules,
      .title = {"The way round", "Ο δρόμος"},
      .position = "W:W24x15:B24x15",
      .solution = {"65 24/13"},
      .others = OtherTurns::right,
      .task =
          {"You are White. Your checkers start on 24, your head, and run round the board as the "
           "numbers count down. Move one by both dice: 6, then 5.",
           "Έχετε τα Λευκά. Τα πούλια σας ξεκινούν από το 24, το κεφάλι, και κάνουν τον γύρο όπως "
           "μικραίνουν οι αριθμοί. Παίξτε ένα με τα δύο ζάρια: 6 και ύστερα 5."},
      .closing = {"The goal is to bring all 15 home, to points 6 to 1, and then off the board. "
                  "Black runs the same way round, from your 12.",
                  "Σκοπός είναι να φέρετε και τα 15 στο σπίτι, στις θέσεις 6 ως 1, και να τα "
                  "μαζέψετε. Τα Μαύρα τρέχουν με την ίδια φορά, από το δικό σας 12."}};
}

Lesson dice() {
  return {
      .id = "fevga-dice",
      .topic = Topic::rules,
      .title = {"Two dice", "Δύο ζάρια"},
      .position = "W:W24x14,13:B24x14,15",
      .solution = {"32 13/10 24/22"},
      .others = OtherTurns::wrong,
      .task = {"Each die may move a different checker. Play the 3 from 13, and the 2 from 24.",
               "Κάθε ζάρι μπορεί να κινήσει άλλο πούλι. Παίξτε το 3 από το 13 και το 2 από το 24."},
      .advice =
          {"The rules allow that, but this time move 13 to 10, and 24 to 22.",
           "Οι κανόνες το επιτρέπουν, αλλά τώρα παίξτε από το 13 στο 10 και από το 24 στο 22."},
      .closing = {"You must play both dice if you can, in either order.",
                  "Παίζετε και τα δύο ζάρια αν γίνεται, με όποια σειρά θέλετε."}};
}

Lesson doubles() {
  return {
      .id = "fevga-doubles",
      .topic = Topic::rules,
      .title = {"Doubles", "Οι διπλές"},
      .position = "W:W24x13,22,10:B24x13,21,15",
      .solution = {"22 22/20 20/18 10/8 8/6"},
      .others = OtherTurns::right,
      .task = {"A double is played four times. Make four moves of 2, for instance from 22 and 10.",
               "Οι διπλές παίζονται τέσσερις φορές. Κάντε τέσσερις κινήσεις των 2, για "
               "παράδειγμα από το 22 και το 10."},
      .closing = {"So 2-2 takes you 8 points on, and 6-6 takes you 24.",
                  "Έτσι με δυάρες προχωράτε 8 θέσεις, και με εξάρες 24."}};
}

Lesson held_points() {
  return {.id = "fevga-held-points",
          .topic = Topic::rules,
          .title = {"Held points", "Πιασμένες θέσεις"},
          .position = "W:W24x14,14:B24x13,22,8",
          .solution = {"41 14/13 13/9"},
          .others = OtherTurns::wrong,
          .task = {"One checker holds a point, and the other side may not stop there, even between "
                   "dice. Black holds 10. Take 14 to 9 all the same.",
                   "Ένα πούλι πιάνει τη θέση, και ο αντίπαλος δεν πατά εκεί ούτε ανάμεσα σε δύο "
                   "ζάρια. Τα Μαύρα έχουν το 10. Φέρτε παρ' όλα αυτά το 14 στο 9."},
          .advice = {"Use both dice for the checker on 14: the 1 first, and then the 4.",
                     "Παίξτε και τα δύο ζάρια με το πούλι του 14: πρώτα το 1 και ύστερα το 4."},
          .closing = {"Nothing is ever hit: you win by standing in the way. With no move at all, a "
                      "player passes.",
                      "Χτύπημα δεν υπάρχει: κερδίζετε κλείνοντας τον δρόμο. Όποιος δεν έχει καμία "
                      "κίνηση πάει πάσο."}};
}

Lesson head() {
  return {
      .id = "fevga-head",
      .topic = Topic::rules,
      .title = {"The head", "Το κεφάλι"},
      .position = "W:W24x13,18,9:B24x13,20,16",
      .solution = {"53 24/19 18/15"},
      .others = OtherTurns::right,
      .task = {"Point 24 is your head, and only one checker may leave it each turn. Try to move "
               "two from it, and then play the roll as you like.",
               "Η θέση 24 είναι το κεφάλι σας, και σε κάθε ζαριά φεύγει από εκεί μόνο ένα πούλι. "
               "Δοκιμάστε να βγάλετε δύο, και ύστερα παίξτε όπως θέλετε."},
      .closing = {"It takes 15 turns to empty the head, so move one from it nearly every turn.",
                  "Το κεφάλι αδειάζει σε 15 ζαριές, γι' αυτό βγάζετε ένα πούλι σχεδόν κάθε φορά."}};
}

Lesson two_leave() {
  return {.id = "fevga-two-leave",
          .topic = Topic::rules,
          .title = {"The one exception", "Η μόνη εξαίρεση"},
          .position = "W:W24x15:B24x15",
          .solution = {"44 24/20 20/16 24/20 20/16"},
          .others = OtherTurns::right,
          .task = {"On your first turn, 6-6, 4-4 or 3-3 lets two checkers leave the head. Play all "
                   "four 4s.",
                   "Στην πρώτη σας ζαριά, με εξάρες, ντόρτια ή τριάρες φεύγουν δύο πούλια από το "
                   "κεφάλι. Παίξτε και τα τέσσερα 4."},
          .closing = {"With those three doubles, a lone checker would run into Black's head on 12.",
                      "Με αυτές τις τρεις διπλές, ένα πούλι μόνο του θα σκόνταφτε στο κεφάλι των "
                      "Μαύρων, στο 12."}};
}

Lesson prime() {
  return {
      .id = "fevga-prime",
      .topic = Topic::rules,
      .title = {"Primes", "Το εξάπορτο"},
      .position = "W:W24x8,16,14,11,10,9,8,6:B24x11,16,15,10,8",
      .solution = {"43 14/10 10/7"},
      .others = OtherTurns::wrong,
      .task = {"Six points in a row are a prime. You hold 11 to 6, all but one. Fill the gap.",
               "Έξι θέσεις στη σειρά είναι εξάπορτο. Έχετε από το 11 ως το 6, εκτός από μία. "
               "Κλείστε το κενό."},
      .advice = {"The gap is 7, and the checker on 14 reaches it with both dice.",
                 "Το κενό είναι στο 7, και το πούλι του 14 φτάνει εκεί με τα δύο ζάρια."},
      .closing = {
          "No die can pass six points, so Black's checkers on 12 are locked in until you open one.",
          "Κανένα ζάρι δεν περνά έξι θέσεις, άρα τα μαύρα στο 12 μένουν κλειδωμένα ώσπου να "
          "ανοίξετε."}};
}

Lesson coming_home() {
  return {.id = "fevga-coming-home",
          .topic = Topic::rules,
          .title = {"Coming home", "Στο σπίτι"},
          .position = "W:W11,8,6x3,5x3,4x3,3x2,2x2:B9,7,6x4,5x4,4x3,3x2",
          .solution = {"52 11/6 8/6"},
          .others = OtherTurns::wrong,
          .task = {"Your home is points 6 to 1. No checker may leave the board until all 15 are "
                   "there. Bring in the last two.",
                   "Σπίτι σας είναι οι θέσεις 6 ως 1. Κανένα πούλι δεν μαζεύεται πριν μπουν και τα "
                   "15. Φέρτε τα δύο τελευταία."},
          .advice = {"Not all are home yet. The 5 brings 11 home, and the 2 brings 8.",
                     "Δεν μπήκαν όλα. Το 5 βάζει μέσα το 11, και το 2 το 8."},
          .closing = {"All 15 are home, so bearing off may begin.",
                      "Μπήκαν και τα 15, και μπορεί να αρχίσει το μάζεμα."}};
}

Lesson bearing_off() {
  return {
      .id = "fevga-bearing-off",
      .topic = Topic::rules,
      .title = {"Bearing off", "Το μάζεμα"},
      .position = "W:W6,4x2,3x2,2x2,1x2:B7,6x4,5x4,4x3,3x3",
      .solution = {"63 6/off 3/off", "21 7/5 6/5", "65 4/off 4/off"},
      .others = OtherTurns::wrong,
      .task = {"Now a die bears a checker off from the point of its number, or moves one as "
               "before. Bear off two, from 6 and from 3.",
               "Τώρα κάθε ζάρι μαζεύει ένα πούλι από τη θέση με τον αριθμό του, ή κινεί ένα όπως "
               "πριν. Μαζέψτε δύο, από το 6 και από το 3."},
      .follow_up = {"A die larger than your highest point bears off from that point. Play 6-5.",
                    "Ζάρι μεγαλύτερο από την ψηλότερη θέση σας μαζεύει από εκείνη. Παίξτε το 6-5."},
      .advice = {"That takes fewer off. Play the 6 from point 6, and the 3 from point 3.",
                 "Έτσι μαζεύετε λιγότερα. Παίξτε το 6 από τη θέση 6 και το 3 από τη θέση 3."},
      .closing = {"The first to bear off all 15 wins.",
                  "Κερδίζει όποιος μαζέψει πρώτος και τα 15."}};
}

Lesson double_win() {
  return {.id = "fevga-double-win",
          .topic = Topic::rules,
          .title = {"The double win", "Το διπλό"},
          .position = "W:W4,2:B9,7,6x4,5x4,4x3,3x2",
          .solution = {"42 4/off 2/off"},
          .others = OtherTurns::wrong,
          .task = {"A win scores 1 point, or 2 if the loser has not borne off any. Black has not. "
                   "Finish the game.",
                   "Η νίκη δίνει 1 πόντο, ή 2 αν ο χαμένος δεν έχει μαζέψει κανένα. Τα Μαύρα δεν "
                   "έχουν μαζέψει. Τελειώστε την παρτίδα."},
          .advice = {"Each die can bear a checker off: the 4 from 4, and the 2 from 2.",
                     "Κάθε ζάρι μαζεύει ένα πούλι: το 4 από το 4 και το 2 από το 2."},
          .closing = {"You win double: 2 points.", "Κερδίζετε διπλό: 2 πόντοι."}};
}

Lesson taking_points() {
  return {.id = "fevga-taking-points",
          .topic = Topic::skill,
          .title = {"Take points early", "Πιάστε θέσεις νωρίς"},
          .position = "W:W24x13,22,14:B24x13,21,15",
          .solution = {"41 14/10 24/23"},
          .others = OtherTurns::refuted,
          .task = {"The best points lie just in front of either head: they let your checkers out, "
                   "and keep Black's in. Take one of each, and start a new checker.",
                   "Οι καλύτερες θέσεις είναι ακριβώς μπροστά στα δύο κεφάλια: βγάζουν τα δικά σας "
                   "πούλια και κλείνουν τα μαύρα. Πιάστε από μία, βγάζοντας και νέο πούλι."},
          .advice =
              {"Black's head is your 12. Stand close in front of it, and start a new checker too.",
               "Το κεφάλι των Μαύρων είναι το δικό σας 12. Σταθείτε λίγο πιο μπροστά του, και "
               "βγάλτε και νέο πούλι."},
          .closing = {"Spread out early. Two checkers on a point hold it no better than one.",
                      "Απλωθείτε νωρίς. Δύο πούλια σε μια θέση δεν την κρατούν καλύτερα από ένα."}};
}

Lesson building() {
  return {.id = "fevga-building",
          .topic = Topic::skill,
          .title = {"Build a prime", "Χτίστε εξάπορτο"},
          .position = "W:W24x10,14,11,10,8,7:B24x11,17,14,11,8",
          .solution = {"53 14/9 24/21"},
          .others = OtherTurns::refuted,
          .task = {"Points in a row block far more than scattered ones. Make five in a row, and "
                   "keep the head moving.",
                   "Οι συνεχόμενες θέσεις κλείνουν πολύ περισσότερο από τις σκόρπιες. Κάντε πέντε "
                   "στη σειρά, χωρίς να ξεχάσετε το κεφάλι."},
          .advice = {"Fill the gap on 9, and start a checker with the other die.",
                     "Κλείστε το κενό στο 9, και βγάλτε ένα πούλι με το άλλο ζάρι."},
          .closing = {"Now only a 6 gets a checker out of Black's head.",
                      "Τώρα μόνο με 6 βγαίνει πούλι από το κεφάλι των Μαύρων."}};
}

Lesson keeping() {
  return {
      .id = "fevga-keeping",
      .topic = Topic::skill,
      .title = {"Keep a prime", "Κρατήστε το εξάπορτο"},
      .position = "W:W24x6,19,11,10,9,8,7,6,2,1:B24x6,10,9,8,6x2,5x2,4x2",
      .solution = {"54 24/19 19/15"},
      .others = OtherTurns::refuted,
      .task = {"A prime lasts while you have other checkers to move. Play this roll so as to open "
               "nothing, and to bring up a spare one.",
               "Το εξάπορτο κρατά όσο έχετε άλλα πούλια να παίζετε. Παίξτε χωρίς να ανοίξετε "
               "τίποτα, και φέρτε ένα εφεδρικό."},
      .advice =
          {"Leave 11 to 6 alone, and keep 19 too. A checker from the head can play both dice.",
           "Μην πειράξετε τις θέσεις 11 ως 6, ούτε το 19. Ένα πούλι από το κεφάλι παίζει και τα "
           "δύο ζάρια."},
      .closing = {"The prime stands, and so does 19, which is your way out of the head.",
                  "Το εξάπορτο έμεινε, και το 19 επίσης, που είναι η έξοδός σας από το κεφάλι."}};
}

Lesson way_through() {
  return {
      .id = "fevga-way-through",
      .topic = Topic::skill,
      .title = {"Keep a way through", "Κρατήστε πέρασμα"},
      .position = "W:W24x8,22,19,15,14,13,9,4:B24x6,23,22,20,19,18,15,14,11,8",
      .solution = {"64 24/18 13/9"},
      .others = OtherTurns::refuted,
      .task = {"Black holds all of 12 to 6 but your 9. If you leave it, you may be locked in. Put "
               "a second checker on it, and start a new one.",
               "Τα Μαύρα έχουν όλες τις θέσεις 12 ως 6, εκτός από το 9 σας. Αν το αφήσετε, μπορεί "
               "να κλειδωθείτε. Φέρτε εκεί δεύτερο πούλι, και βγάλτε και ένα νέο."},
      .advice =
          {"Point 9 is your stepping stone. The 4 reaches it, and the 6 starts a new checker.",
           "Το 9 είναι το σκαλοπάτι σας. Με το 4 φτάνετε εκεί, και με το 6 βγαίνει νέο πούλι."},
      .closing = {
          "Cross a wall whenever the dice allow, and leave the stepping stone last.",
          "Περνάτε το τείχος όποτε το επιτρέπουν τα ζάρια, και αφήνετε το σκαλοπάτι τελευταίο."}};
}

Lesson saving() {
  return {
      .id = "fevga-saving",
      .topic = Topic::skill,
      .title = {"Save the double", "Γλιτώστε το διπλό"},
      .position = "W:W12,10,6x4,5x4,4x3,3x2:B2x2,1x2",
      .solution = {"64 12/6 10/6"},
      .others = OtherTurns::refuted,
      .task = {"This game is lost, but one checker off would halve the loss. Waste nothing on the "
               "way home.",
               "Η παρτίδα χάθηκε, αλλά με ένα μαζεμένο πούλι η ζημιά πέφτει στο μισό. Μη "
               "σπαταλήσετε τίποτα στον δρόμο για το σπίτι."},
      .advice =
          {"A move inside your home is wasted now. Bring both stragglers in.",
           "Κάθε κίνηση μέσα στο σπίτι πάει τώρα χαμένη. Φέρτε μέσα και τα δύο που έμειναν πίσω."},
      .closing = {
          "All are home, so bearing off begins with the next roll. Aim for point 6, and no deeper.",
          "Μπήκαν όλα, και το μάζεμα αρχίζει στην επόμενη ζαριά. Στοχεύετε στο 6, όχι πιο βαθιά."}};
}

}  // namespace
}  // namespace fevga_course

const std::vector<Lesson>& fevga_lessons() {
  using namespace fevga_course;
  static const std::vector all{direction(),   dice(),        doubles(),       held_points(),
                               head(),        two_leave(),   prime(),         coming_home(),
                               bearing_off(), double_win(),  taking_points(), building(),
                               keeping(),     way_through(), saving()};
  return all;
}

}  // namespace tavli::text
