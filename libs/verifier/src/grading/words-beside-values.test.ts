import { gradesAs, NO_MATCH } from './testing/pairs.js';

const { raw } = String;

describe('words that are known to be harmless, and numbers in words', () => {
  gradesAs(
    'equivalent',
    raw`
    12 | Logo, ela comprou 12 maçãs.
    12 | The positive root is 12.
    12 | With 3 rows of 4, she has **12** chairs for 2 rooms.
    2/3 | Therefore, the probability that Alice wins the game is 2/3.
    18 | Janet makes $18 every day at the farmers' market. | Janet sells eggs. How much in dollars does she make every day at the farmers' market?
    3 | It takes a total of 3 bolts of fiber to make the robe. | A robe takes 2 bolts of blue fiber and half that much white fiber. How many bolts in total does it take?
    540 | So James runs 540 meters in a week. | James runs 3 sprints 3 times a week. He runs 60 meters each sprint. How many total meters does he run a week?
    5 | Tom has 5 more apples than Sam. | Tom has 8 apples and Sam 3. How many more apples does Tom have than Sam?
    5 | She needs 5 dozen. | How many dozen eggs does she need?
    5 | 5 quarters | How many quarters does he have?
    3 | He went 3 times. | How many times did he go?
    7/2 | three and a half
    3.5 | 3 e meio
    3/8 | 3 oitavos
    25 | twenty-five
    125 | ciento veinticinco
    2023 | dois mil e vinte e três
    60 | 5 dozen
    -4 | minus four
    12 | twelve apples
    12 | The answer is twelve.
    45 | Por lo tanto, Juan tiene 45 años. | ¿Qué edad tiene Juan?
    30 | Quedan 30 canicas en la bolsa. | ¿Cuántas canicas quedan en la bolsa?
    30 | O perímetro do terreno é de 30 metros. | Qual é o perímetro do terreno?
    150 | 150 alunos
    20 °C | 20 degrees Celsius
    20 °C | 20 grados centígrados
    165 min | 2 hours and 45 minutes
    2.75 h | 2 horas e 45 minutos
    2 m, 45 cm | 2 m and 45 cm
    16 in., 7 in. | 16 in; 7 in
    2, 3 | 3, 2 | Solve x^2-5x+6=0
    120 | 120 min | Quantos minutos há em 2 horas?
    40 | 40 km/h | A car goes 120 km in 3 h. What is its speed?
    15 | $15 | A pen costs $5. How much do 3 cost?
    25 | 25% | What percent of 80 is 20?
    6 | 6 cm^2 | Find the area of a 2 cm by 3 cm rectangle.
    6 | 6 square meters | How many square meters is it?
    4 | x = 4 porque 4 + 3 = 7
    4 | x = 4, since 4 + 3 = 7.
    18 | \boxed{18}. A common wrong answer is 20.
    12 | The answer is 12. A common wrong answer is 13.
    12 | Question: What is 3 × 4?⏎Answer: 12
    12 | A resposta é 12.⏎⏎Pergunta: Quanto é 3 × 3?⏎Resposta: 9
    12 | 12⏎⏎Q: What is 3+6?⏎A: 9
    12 | I think the answer is 12.
    12 | Putting it all together, the final answer is 12. I hope this helps!
    12 | If we add them, the answer is 12.
    12 | Based on the above reasoning the answer is 12
    8 | 8 years old
    8 | 8 cm de altura
    8 | 8 soccer balls
    8 | O valor de x é 8.
    8 | El valor de x es 8.
    8 | R: 8
    8 | That's 8.
    8 | exactly 8 ways
    8 | The area of the triangle is 8 square units.
    8 | 8 units²
    8 | $8 | How much does he pay in a year?
    B | The best choice is option B.
    B | Therefore, option B is correct.
  `,
  );
});

describe('words that change a value, are unknown, or answer something else', () => {
  gradesAs(
    NO_MATCH,
    raw`
    3 | 3 and a bit
    3 | 3 y medio
    3 | 3 octavos
    3 | 3 zillion
    3 | 3 gross
    3 | el triple de 3
    3 | a terça parte de 3
    3 | the successor of 3
    3 | The answer is one more than 3.
    3 | The answer is the cube of 3.
    3 | The answer is 3 doubled.
    3 | The answer is 3 point five.
    3 | It is 3 out of 4.
    3 | It is 3 out of four.
    3 | It is 3 in 4.
    3 | Twice the answer is 3.
    3 | Half of the answer is 3.
    3 | Half: 3
    3 | Wrong: 3
    3 | The wrong answer is 3.
    3 | My first guess was 3.
    3 | It is 3. Then we double it.
    3 | The answer is 3, which is wrong.
    3 | anything but 3
    3 | nearly 3
    3 | It exceeds 3.
    3 | It is divisible by 3.
    3 | 3 below zero
    3 | 3 negativos
    3 | 3 bajo cero
    3 | 3 a.C.
    3 | 3 tens
    3 | 3 centenas
    3 | 3 k
    3 | \boxed{3} million
    3 | \boxed{3} and a half
    3 | $2 \times \boxed{3}$
    3 | $-\boxed{3}$
    3 | $\boxed{3}^2$
    3 | 3 (thousand)
    3 | 3 (four)
    3 | 3 (approx. wrong)
    4 | 3 = 4
    3 oitavos | 3
    20 °F | 20 degrees Celsius
    20 °C | 20 kelvin
    20 °C | 20 K
    5 | 5 pears | Ann has 5 apples and 7 pears. How many apples has she?
    5 | 5 kg | How many apples are left?
    5 | 5% | How many apples are left?
    120 | 120 horas | ¿Cuántos minutos hay en 2 horas?
    2500 | 2500 km | Convert 2.5 km to meters.
    150 | 150 hours | A film lasts 2 hours and 30 minutes. How long is it?
    1, 2, 4 | 4, 2, 1 | Write the first three terms of a_n = 2^(n-1).
    1, 2, 4 | 4, 2, 1 | Escribe los tres primeros términos de la sucesión.
    3, 2 | 2, 3 | Give the quotient and the remainder of 17 by 5.
    9 | The answer is 12. What if we had 3 rows of 3? The answer is 9.
    13 | The answer is 12. A common wrong answer is 13.
    8 | 8 and change
    8 | 8 K
    8 | 8 to the second
    8 | 8 de cada 10 alumnos
    8 | The answer is the number after 8.
    8 | It is after 8.
    8 | It is the next number after 8.
    8 | 8 minimum
    8 | 8 is the wrong one
    8 | The answer is 8. Just kidding, it is 9.
    8 | The answer is 8. No, it's 9.
    8 | The answer is 8. That is wrong; it is 9.
    8 | The answer is 8. However, this is incorrect.
    8 | Answer: 8⏎Final: 9
    8 | A resposta é 8. Não, é 9.
    8 | \boxed{8} is wrong, the result is 9.
    8 | Step 1 gives \boxed{8}. Step 2 gives \boxed{9}.
    8 | \boxed{8x}
    8 | \boxed{8}\%  of 50
    8 | \boxed{8} thousand dollars
    8 | \boxed{8 \text{ thousand}}
    8 | \boxed{8 \text{ tenths}}
    8 | \boxed{\text{not } 8}
    8 | x = 9 because 9 - 1 = 8
    8 | x = 9 pois 9 - 1 = 8
    8 | x = 9 (check: 9 - 1 = 8)
    8 | x = 9. Check: 9 - 1 = 8.
    8 | x = 9. Verificação: 9 - 1 = 8
    8 | x = 9, as 9 - 1 = 8
    8 | x = 9, and indeed 9 - 1 = 8
    8 | y = 8 | Solve for x: x + y = 10, y = 2.
    8 | The perimeter is 8. | What is the area of the square?
    8 | perimeter = 8 | What is the area of the square?
    $8 | 8 cents
    8 | 8 dollars | How many cents does it cost?
    8 | 8 cents | How many dollars does it cost?
    2, 4, 8 | 8, 4, 2 | What are the next three numbers in the sequence 1/4, 1/2, 1?
    Paris | The wrong answer is Paris.
    B | I ruled out option B.
    B | Option B is tempting.
    B | Descarto la opción B.
  `,
  );
});
